package dev.thicket.engine.blackboard;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** Numbers to and from text, the same on every JDK and in every locale. */
public final class Numbers {
    private static final Pattern INTEGER = Pattern.compile("-?\\d++");
    private static final Pattern REAL = Pattern.compile("-?(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

    private Numbers() {}

    public static boolean isInteger(String text) {
        return INTEGER.matcher(text).matches();
    }

    /** NaN unless the whole text is in decimal or exponent notation, with no leading space or plus. */
    public static double parseReal(String text) {
        return REAL.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    }

    public static boolean isWhole(double number) {
        return number == Math.rint(number) && Math.abs(number) < 0x1p63;
    }

    /** As C's {@code %f} writes a real. */
    public static String sixDecimals(double number) {
        if (!Double.isFinite(number)) {
            return Double.isNaN(number) ? "nan" : number > 0 ? "inf" : "-inf";
        }
        String sign = Math.copySign(1, number) < 0 ? "-" : "";
        return sign
                + new BigDecimal(Math.abs(number))
                        .setScale(6, RoundingMode.HALF_EVEN)
                        .toPlainString();
    }

    /** A share of 1 as a percentage, with at most one decimal. */
    public static String percent(double share) {
        return brief(Math.rint(share * 1000) / 10) + "%";
    }

    /** For people: at most three decimals, and no trailing zeros. */
    public static String brief(double number) {
        if (!Double.isFinite(number)) {
            return Double.isNaN(number) ? "not a number" : number > 0 ? "infinity" : "-infinity";
        }
        return new BigDecimal(number)
                .setScale(3, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
