package dev.thicket.sandbox.restructuring;

/** The change could alter what a tree does, or makes no sense there. The message says why, in the designer's words. */
public final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refused(String reason) {
        super(reason, null, false, false);
    }
}
