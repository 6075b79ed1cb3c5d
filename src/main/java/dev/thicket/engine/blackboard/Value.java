package dev.thicket.engine.blackboard;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A reusable holder for a value of any kind, so that values move about without allocation. */
public final class Value {
    Kind kind = Kind.NONE;

    /** A number, or a position's x. */
    double first;

    /** An integer's exact value, or the bits of a position's y. */
    long second;

    @Nullable
    Object ref;

    public Kind kind() {
        return kind;
    }

    public double number() {
        return first;
    }

    public long integer() {
        return second;
    }

    public double x() {
        return first;
    }

    public double y() {
        return Double.longBitsToDouble(second);
    }

    /** A text, or an object's name. */
    public String text() {
        return ref instanceof String text ? text : "";
    }

    @SuppressWarnings("unchecked")
    public List<Position> positions() {
        return ref instanceof List<?> list ? (List<Position>) list : List.of();
    }

    public void clear() {
        kind = Kind.NONE;
    }

    public void setReal(double number) {
        kind = Kind.REAL;
        first = number;
    }

    public void setInteger(long number) {
        kind = Kind.INTEGER;
        first = (double) number;
        second = number;
    }

    public void setText(String text) {
        kind = Kind.TEXT;
        ref = text;
    }

    public void setObject(String name) {
        kind = Kind.OBJECT;
        ref = name;
    }

    public void setPosition(double x, double y) {
        kind = Kind.POSITION;
        first = x;
        second = Double.doubleToRawLongBits(y);
    }

    public void setPositions(List<Position> immutable) {
        kind = Kind.POSITIONS;
        ref = immutable;
    }

    public void set(Value other) {
        kind = other.kind;
        first = other.first;
        second = other.second;
        ref = other.ref;
    }

    /** Takes a plain Java value, with numbers as reals and booleans as 1 and 0, and says whether it is of any kind. */
    public boolean setPlain(@Nullable Object plain) {
        if (plain instanceof Number number) {
            setReal(number.doubleValue());
        } else if (plain instanceof Boolean flag) {
            setReal(flag ? 1 : 0);
        } else if (plain instanceof String text) {
            setText(text);
        } else {
            return setPlaces(plain);
        }
        return true;
    }

    private boolean setPlaces(@Nullable Object plain) {
        Position position = Position.from(plain);
        if (position != null) {
            setPosition(position.x(), position.y());
            return true;
        }
        if (plain instanceof List<?> list) {
            List<Position> positions =
                    list.stream().map(Position::from).filter(Objects::nonNull).toList();
            setPositions(positions);
            return positions.size() == list.size();
        }
        return false;
    }

    /** As JSON would hold it. No value and no object are both null. */
    public @Nullable Object plain() {
        return switch (kind) {
            case NONE -> null;
            case INTEGER -> Long.valueOf(second);
            case REAL -> Numbers.isWhole(first) && Math.abs(first) < 0x1p53 ? (Object) (long) first : (Object) first;
            case TEXT -> text();
            case OBJECT -> text().isEmpty() ? null : text();
            case POSITION -> new Position(x(), y());
            case POSITIONS -> positions();
        };
    }

    /** For people. */
    public String brief() {
        return switch (kind) {
            case NONE -> "without a value";
            case INTEGER, REAL -> Numbers.brief(first);
            case TEXT -> "'" + (text().length() > 60 ? text().substring(0, 60) + "…" : text()) + "'";
            case OBJECT -> text().isEmpty() ? "nothing" : text();
            case POSITION -> "(" + Numbers.brief(x()) + ", " + Numbers.brief(y()) + ")";
            case POSITIONS -> positions().size() + " positions";
        };
    }
}
