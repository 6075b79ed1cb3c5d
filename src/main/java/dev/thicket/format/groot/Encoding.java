package dev.thicket.format.groot;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How a file's text is stored, so that an edit is written back the same way.
 *
 * @param mark its byte-order mark, a character a byte, or nothing
 */
record Encoding(Charset charset, String mark) {
    static final Encoding PLAIN = new Encoding(StandardCharsets.UTF_8, "");

    private static final String UTF_8_MARK = "\u00EF\u00BB\u00BF";
    private static final String LITTLE_END_MARK = "\u00FF\u00FE";
    private static final String BIG_END_MARK = "\u00FE\u00FF";
    private static final Pattern DECLARED = Pattern.compile("<\\?xml[^>]*encoding\\s*=\\s*[\"']([A-Za-z][\\w.-]*)");

    /** Valid UTF-8 counts for more than a declaration, which editors seldom update and the library ignores. */
    static Encoding of(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, 200), StandardCharsets.ISO_8859_1);
        String mark = Stream.of(UTF_8_MARK, LITTLE_END_MARK, BIG_END_MARK)
                .filter(start::startsWith)
                .findFirst()
                .orElse("");
        if (mark.equals(LITTLE_END_MARK) || (mark.isEmpty() && start.startsWith("\0", 1))) {
            return new Encoding(StandardCharsets.UTF_16LE, mark);
        }
        if (mark.equals(BIG_END_MARK) || start.startsWith("\0")) {
            return new Encoding(StandardCharsets.UTF_16BE, mark);
        }
        return Stream.of(StandardCharsets.UTF_8, declaredIn(start), Charset.forName("windows-1252"))
                .map(charset -> new Encoding(charset, mark))
                .filter(encoding -> Arrays.equals(encoding.encode(encoding.textOf(bytes)), bytes))
                .findFirst()
                .orElse(new Encoding(StandardCharsets.ISO_8859_1, mark));
    }

    private static Charset declaredIn(String start) {
        Matcher declared = DECLARED.matcher(start);
        Charset charset = declared.find() && Charset.isSupported(declared.group(1))
                ? Charset.forName(declared.group(1))
                : StandardCharsets.UTF_8;
        return charset.canEncode() && Arrays.equals("<".getBytes(charset), new byte[] {'<'})
                ? charset
                : StandardCharsets.UTF_8;
    }

    private String textOf(byte[] bytes) {
        return new String(bytes, mark.length(), bytes.length - mark.length(), charset);
    }

    String decode(byte[] bytes) {
        String text = textOf(bytes);
        if (!Arrays.equals(encode(text), bytes)) {
            throw mistakeAt(
                    text,
                    text.indexOf('\uFFFD'),
                    "The file starts as " + charset + ", but here it is not. Save it again as UTF-8.");
        }
        // Zeros that pad the end of a file are where the library stops reading.
        if (text.lastIndexOf('\0', text.lastIndexOf('>')) >= 0) {
            throw mistakeAt(
                    text,
                    text.indexOf('\0'),
                    "The file holds a zero byte, so it is not text that can be read. Save it as UTF-8.");
        }
        return text;
    }

    private static MalformedXml mistakeAt(String text, int index, String message) {
        Cursor cursor = new Cursor(text, 1, 1);
        cursor.at = Math.max(index, 0);
        return cursor.mistake(message);
    }

    /** Writes a character that the charset lacks as a reference. */
    byte[] encode(String text) {
        CharsetEncoder encoder = charset.newEncoder();
        String storable = encoder.canEncode(text)
                ? text
                : text.codePoints()
                        .mapToObj(
                                c -> encoder.canEncode(Character.toString(c)) ? Character.toString(c) : "&#" + c + ";")
                        .collect(Collectors.joining());
        byte[] body = storable.getBytes(charset);
        return ByteBuffer.allocate(mark.length() + body.length)
                .put(mark.getBytes(StandardCharsets.ISO_8859_1))
                .put(body)
                .array();
    }
}
