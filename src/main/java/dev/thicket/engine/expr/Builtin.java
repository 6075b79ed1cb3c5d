package dev.thicket.engine.expr;

import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.document.Names;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions that expressions may call, each with its help. */
public enum Builtin {
    MIN("min(a, b, …)", 2, 16, "The least of the numbers."),
    MAX("max(a, b, …)", 2, 16, "The greatest of the numbers."),
    ABS("abs(x)", 1, 1, "The number without its sign."),
    FLOOR("floor(x)", 1, 1, "The greatest whole number that is not above x."),
    SQRT("sqrt(x)", 1, 1, "The square root."),
    POW("pow(x, exponent)", 2, 2, "x to a power: as a response curve, above 1 it starts slowly and below 1 quickly."),
    CLAMP("clamp(x, low, high)", 3, 3, "x, kept from low to high."),
    LERP("lerp(a, b, t)", 3, 3, "a when t is 0, b when t is 1, and in line with those otherwise."),
    RAMP("ramp(x, from, to)", 3, 3, "A response curve: 0 at from, 1 at to, straight between and level beyond."),
    SMOOTH("smooth(x, from, to)", 3, 3, "A response curve like ramp, eased at both ends."),
    LOGISTIC("logistic(x, middle, steepness)", 3, 3, "An S-shaped response curve from 0 to 1, which is 0.5 at middle."),
    BELL("bell(x, middle, width)", 3, 3, "A response curve that is 1 at middle, and 0.5 at width to either side."),
    RANDOM("random() or random(low, high)", 0, 2, "The agent's next seeded draw, from 0 to 1 or from low to high."),
    TIME("time()", 0, 0, "The seconds since the run began."),
    SINCE("since('event')", 1, 1, "The seconds since the event last arrived, or infinity if it never has."),
    DISTANCE("distance(a, b)", 2, 2, "The metres between two positions or objects; infinity if an object is nothing."),
    POSITION("position(x, y) or position(object)", 1, 2, "A position from its coordinates, or where an object is."),
    X("x(p)", 1, 1, "The x of a position or an object."),
    Y("y(p)", 1, 1, "The y of a position or an object."),
    COUNT("count(positions)", 1, 1, "How many positions a list holds.");

    private final String usage;
    private final int fewest;
    private final int most;
    private final String help;

    Builtin(String usage, int fewest, int most, String help) {
        this.usage = usage;
        this.fewest = fewest;
        this.most = most;
        this.help = help;
    }

    static @Nullable Builtin named(String name) {
        return Stream.of(values())
                .filter(builtin -> Names.of(builtin).equals(name))
                .findFirst()
                .orElse(null);
    }

    public String usage() {
        return usage;
    }

    public String help() {
        return help;
    }

    /** What a text names when it is an argument. */
    @Nullable
    NameKind takesNames() {
        return switch (this) {
            case SINCE -> NameKind.EVENT;
            case DISTANCE, POSITION, X, Y -> NameKind.AGENT;
            default -> null;
        };
    }

    boolean takes(int arguments) {
        return arguments >= fewest && arguments <= most && !(this == RANDOM && arguments == 1);
    }
}
