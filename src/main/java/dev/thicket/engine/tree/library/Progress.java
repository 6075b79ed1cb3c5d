package dev.thicket.engine.tree.library;

/** How far a node has come through its children: a position and a count of those skipped, in one word. */
final class Progress {
    private Progress() {}

    static long of(int position, int skipped) {
        return (long) skipped << Integer.SIZE | position;
    }

    static int position(long progress) {
        return (int) progress;
    }

    static int skipped(long progress) {
        return (int) (progress >>> Integer.SIZE);
    }
}
