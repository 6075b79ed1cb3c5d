package dev.thicket.server.load;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Bytes on their way from or to a client. All but a few wait in a temporary file, so a slow client holds no heap. */
final class Spool extends OutputStream {
    private static final int MOST_IN_MEMORY = 64 << 10;

    private final ByteArrayOutputStream start = new ByteArrayOutputStream();
    private @Nullable FileChannel file;

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (file == null && start.size() + length <= MOST_IN_MEMORY) {
            start.write(bytes, offset, length);
            return;
        }
        if (file == null) {
            file = FileChannel.open(
                    Files.createTempFile("thicket-", ".spool"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        // In pieces, because a thread keeps a native buffer as large as its largest write.
        for (int end = offset + length, at = offset; at < end; ) {
            at += file.write(ByteBuffer.wrap(bytes, at, Math.min(MOST_IN_MEMORY, end - at)));
        }
    }

    /** All that has been written. */
    InputStream read() throws IOException {
        var inMemory = new ByteArrayInputStream(start.toByteArray());
        return file == null ? inMemory : new SequenceInputStream(inMemory, Channels.newInputStream(file.position(0)));
    }

    /** Empties it. */
    @Override
    public void close() throws IOException {
        start.reset();
        if (file != null) {
            file.close();
            file = null;
        }
    }
}
