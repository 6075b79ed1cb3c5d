package dev.thicket.sandbox.debug;

/** A type of event, or a family of them such as {@code override.*}. */
public record EventPattern(String text) {
    public boolean matches(String type) {
        return text.endsWith("*") ? type.regionMatches(0, text, 0, text.length() - 1) : type.equals(text);
    }
}
