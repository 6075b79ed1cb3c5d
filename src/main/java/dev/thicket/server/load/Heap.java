package dev.thicket.server.load;

/** The defaults that grow with {@code -Xmx}. */
public final class Heap {
    private Heap() {}

    /** One of so many equal parts of the heap, in bytes, rounded down to whole mebibytes. */
    public static long part(int parts) {
        return (Runtime.getRuntime().maxMemory() / parts) >> 20 << 20;
    }
}
