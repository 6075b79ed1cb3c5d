package dev.thicket.format;

import dev.thicket.engine.document.DocumentId;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** A file's characters, and how they were saved, so that an edit can be saved alike. */
public record Text(String content, Charset charset, boolean marked) {
    private static final String MARK = "\ufeff";

    /** Reads UTF-8 or UTF-16, with or without a byte-order mark. Anything else is refused at its first odd byte. */
    public static Text decode(DocumentId document, byte[] bytes) {
        Charset charset = charsetOf(bytes);
        CharBuffer decoded = CharBuffer.allocate(bytes.length);
        boolean broken = charset.newDecoder()
                .decode(ByteBuffer.wrap(bytes), decoded, true)
                .isError();
        String read = decoded.flip().toString();
        boolean marked = read.startsWith(MARK);
        String content = marked ? read.substring(1) : read;
        if (broken) {
            throw new UnreadableDocument(
                    new Lines(content).place(document, "", content.length()),
                    "The file is not valid " + charset
                            + " here; it may have been saved in a Windows code page. Save it as UTF-8.");
        }
        return new Text(content, charset, marked);
    }

    /** Other content, saved as this was. */
    public byte[] encode(String edited) {
        return (marked ? MARK + edited : edited).getBytes(charset);
    }

    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length < 2) {
            return StandardCharsets.UTF_8;
        }
        // Without a mark, the zero half of a first ASCII character gives UTF-16 away.
        if ((bytes[0] == (byte) 0xff && bytes[1] == (byte) 0xfe) || (bytes[0] != 0 && bytes[1] == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        if ((bytes[0] == (byte) 0xfe && bytes[1] == (byte) 0xff) || (bytes[0] == 0 && bytes[1] != 0)) {
            return StandardCharsets.UTF_16BE;
        }
        return StandardCharsets.UTF_8;
    }
}
