package dev.thicket.engine.blackboard;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The number with which a text starts, as BehaviorTree.CPP reads it: whatever follows is ignored. Format 3 also takes
 * leading space, a plus and a real in hexadecimal.
 */
public final class LeadingNumber {
    private static final String SIGN_3 = "\\s*+(?<sign>[+-]?)";
    private static final String SIGN_4 = "(?<sign>-?)";
    private static final String DIGITS = "(?<number>\\d++)";
    private static final String DECIMAL = "inf(?:inity)?|nan|(?:\\d++\\.?+\\d*+|\\.\\d++)(?:e[+-]?\\d++)?";
    private static final String HEXADECIMAL = "0x(?:[\\da-f]++\\.?+[\\da-f]*+|\\.[\\da-f]++)(?:p[+-]?\\d++)?";

    private static final Pattern WHOLE_3 = Pattern.compile(SIGN_3 + DIGITS);
    private static final Pattern WHOLE_4 = Pattern.compile(SIGN_4 + DIGITS);
    private static final Pattern REAL_3 =
            Pattern.compile(SIGN_3 + "(?<number>" + HEXADECIMAL + "|" + DECIMAL + ")", Pattern.CASE_INSENSITIVE);
    private static final Pattern REAL_4 =
            Pattern.compile(SIGN_4 + "(?<number>" + DECIMAL + ")", Pattern.CASE_INSENSITIVE);
    private static final Pattern ZERO = Pattern.compile("0x[0.]++(?:p.*)?|[0.]++(?:e.*)?");

    private static final long LARGEST_UNSIGNED = 0xffffffffL;

    private LeadingNumber() {}

    /** Reads an integer of 32 bits, and says whether it could. */
    static boolean integer(String text, int format, boolean unsigned, Value into) {
        Matcher start = (format == 3 ? WHOLE_3 : WHOLE_4).matcher(text);
        if (!start.lookingAt()) {
            return false;
        }
        long size;
        try {
            size = Long.parseUnsignedLong(start.group("number"));
        } catch (NumberFormatException past64Bits) {
            return false;
        }
        long number = start.group("sign").equals("-") ? -size : size;
        if (unsigned && format == 3) {
            // It wraps round, so -1 is the largest.
            into.setInteger(number & LARGEST_UNSIGNED);
            return true;
        }
        into.setInteger(number);
        return size >= 0 && number == (unsigned ? number & LARGEST_UNSIGNED : (long) (int) number);
    }

    /** Reads a real, and says whether it could. One that is too large or too small to hold is none. */
    public static boolean real(String text, int format, Value into) {
        Matcher start = (format == 3 ? REAL_3 : REAL_4).matcher(text);
        return start.lookingAt() && real(start, format, into);
    }

    /** As {@link #real} in format 4, for a text that must have no tail. */
    public static boolean wholeText(String text, Value into) {
        Matcher all = REAL_4.matcher(text);
        return all.matches() && real(all, 4, into);
    }

    private static boolean real(Matcher found, int format, Value into) {
        String written = found.group("number").toLowerCase(Locale.ROOT);
        double sign = found.group("sign").equals("-") ? -1 : 1;
        if (written.startsWith("inf") || written.equals("nan")) {
            into.setReal(written.equals("nan") ? Double.NaN : sign * Double.POSITIVE_INFINITY);
            return true;
        }
        double size = Double.parseDouble(written.startsWith("0x") && !written.contains("p") ? written + "p0" : written);
        into.setReal(sign * size);
        return Double.isFinite(size)
                && (size >= (format == 3 ? Double.MIN_NORMAL : Double.MIN_VALUE)
                        || ZERO.matcher(written).matches());
    }
}
