package dev.thicket.world;

/** What came of a blow. */
public enum Impact {
    HIT(Happening.HIT),
    BLOCKED(Happening.BLOCKED),
    PARRIED(Happening.DEFLECTED),
    DODGED(Happening.DODGED);

    /** As the victim knows it. */
    final Happening result;

    Impact(Happening result) {
        this.result = result;
    }
}
