package dev.thicket.engine.state;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Hands out named regions of an agent's {@link Memory} while a program compiles. Asking again for a name gives the same
 * region. Zeros and nulls are the fresh state, and a region carries over to an edited program if its name and size do.
 */
public final class Layout {
    public record Region(int offset, int size) {}

    static final class Area {
        final Map<String, Region> regions = new LinkedHashMap<>();
        int size;

        int reserve(String name, int count) {
            Region region = regions.get(name);
            if (region == null) {
                region = new Region(size, count);
                regions.put(name, region);
                size += count;
            } else if (region.size() != count) {
                throw new IllegalArgumentException("The region " + name + " was reserved with another size");
            }
            return region.offset();
        }
    }

    final Area words = new Area();
    final Area marks = new Area();
    final Area refs = new Area();
    final Area backlogs = new Area();

    /** The offset of the first of {@code count} words. */
    public int words(String name, int count) {
        return words.reserve(name, count);
    }

    /** The offset of the first of {@code count} bytes. */
    public int marks(String name, int count) {
        return marks.reserve(name, count);
    }

    /** The offset of the first of {@code count} references, each to something immutable. */
    public int refs(String name, int count) {
        return refs.reserve(name, count);
    }

    public int backlog(String name) {
        return backlogs.reserve(name, 1);
    }

    public Map<String, Region> wordRegions() {
        return Collections.unmodifiableMap(words.regions);
    }

    public Map<String, Region> markRegions() {
        return Collections.unmodifiableMap(marks.regions);
    }

    public Map<String, Region> refRegions() {
        return Collections.unmodifiableMap(refs.regions);
    }

    public Map<String, Region> backlogRegions() {
        return Collections.unmodifiableMap(backlogs.regions);
    }

    /** A short, stable stand-in for a long description of structure, for use in a region's name. */
    public static String fingerprint(CharSequence structure) {
        return Long.toHexString(SplitMix.hash(structure));
    }
}
