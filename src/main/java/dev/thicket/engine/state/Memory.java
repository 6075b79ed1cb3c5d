package dev.thicket.engine.state;

import java.util.Arrays;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** All that an agent's behaviours remember between ticks, at the offsets that a {@link Layout} gave out. */
public final class Memory {
    private static final Object[] NO_REFS = {};
    private static final Backlog[] NO_BACKLOGS = {};

    private final Layout layout;
    private final long[] words;
    private final byte[] marks;
    private final @Nullable Object[] refs;
    private final Backlog[] backlogs;

    public Memory(Layout layout) {
        this.layout = layout;
        words = new long[layout.words.size];
        marks = new byte[layout.marks.size];
        refs = layout.refs.size == 0 ? NO_REFS : new Object[layout.refs.size];
        backlogs = layout.backlogs.size == 0 ? NO_BACKLOGS : new Backlog[layout.backlogs.size];
        Arrays.setAll(backlogs, index -> new Backlog());
    }

    /** The words themselves, for runners to read and write in place. */
    public long[] words() {
        return words;
    }

    /** The bytes themselves, for small things such as a node's status. */
    public byte[] marks() {
        return marks;
    }

    public @Nullable Object ref(int offset) {
        return refs[offset];
    }

    public void setRef(int offset, @Nullable Object immutable) {
        refs[offset] = immutable;
    }

    public Backlog backlog(int index) {
        return backlogs[index];
    }

    /** Becomes a copy of memory of the same layout. */
    public void copyFrom(Memory other) {
        System.arraycopy(other.words, 0, words, 0, words.length);
        System.arraycopy(other.marks, 0, marks, 0, marks.length);
        System.arraycopy(other.refs, 0, refs, 0, refs.length);
        for (int index = 0; index < backlogs.length; index++) {
            backlogs[index].copyFrom(other.backlogs[index]);
        }
    }

    /** Takes from memory of another layout the regions that both have. */
    public void carryOver(Memory old) {
        eachShared(old.layout.words, layout.words, (from, to) -> words[to] = old.words[from]);
        eachShared(old.layout.marks, layout.marks, (from, to) -> marks[to] = old.marks[from]);
        eachShared(old.layout.refs, layout.refs, (from, to) -> refs[to] = portable(old.refs[from]));
        eachShared(old.layout.backlogs, layout.backlogs, (from, to) -> backlogs[to].carryOver(old.backlogs[from]));
    }

    /** Roughly what a copy weighs. */
    public long bytes() {
        long bytes = 64 + 8L * words.length + marks.length + 4L * refs.length;
        for (Backlog backlog : backlogs) {
            bytes += backlog.bytes() + backlog.bytesHeld();
        }
        return bytes;
    }

    static @Nullable Object portable(@Nullable Object ref) {
        return ref instanceof ProgramBound bound ? bound.portable() : ref;
    }

    private static void eachShared(Layout.Area old, Layout.Area present, BiConsumer<Integer, Integer> move) {
        present.regions.forEach((name, region) -> {
            Layout.Region before = old.regions.get(name);
            if (before != null && before.size() == region.size()) {
                for (int index = 0; index < region.size(); index++) {
                    move.accept(before.offset() + index, region.offset() + index);
                }
            }
        });
    }
}
