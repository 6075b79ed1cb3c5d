package dev.thicket.server.database;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import org.h2.store.fs.FileBaseDefault;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.FilePathWrapper;

/**
 * A file system for H2 in which each write is on the disk before the next begins. H2 itself never waits for the disk.
 * It appends or overwrites a chunk at each commit, and after a power cut it trusts any chunk whose first and last blocks
 * match, so a chunk's last block is written only once the rest is safe.
 */
public final class SyncedPath extends FilePathWrapper {
    private static final String SCHEME = "synced";
    private static final int BLOCK = 4096;

    static {
        FilePath.register(new SyncedPath());
    }

    /** The name under which H2 opens a file in this way. */
    static String of(String file) {
        return SCHEME + ":" + file;
    }

    @Override
    public String getScheme() {
        return SCHEME;
    }

    @Override
    public FileChannel open(String mode) throws IOException {
        return new Synced(getBase().open(mode));
    }

    @SuppressWarnings(
            "UnsynchronizedOverridesSynchronized") // no position is shared, and reads must not wait for a sync
    private static final class Synced extends FileBaseDefault {
        private final FileChannel file;

        Synced(FileChannel file) {
            this.file = file;
        }

        @Override
        public int write(ByteBuffer bytes, long position) throws IOException {
            int length = bytes.remaining();
            // The file begins with two copies of its header, each with a checksum.
            int body = position == 0 ? 0 : Math.max(0, length - BLOCK);
            writeAndSync(bytes.slice(bytes.position(), body), position);
            writeAndSync(bytes.slice(bytes.position() + body, length - body), position + body);
            bytes.position(bytes.limit());
            return length;
        }

        @Override
        public int read(ByteBuffer bytes, long position) throws IOException {
            return file.read(bytes, position);
        }

        @Override
        public long size() throws IOException {
            return file.size();
        }

        @Override
        public void force(boolean metaData) throws IOException {
            file.force(metaData);
        }

        @Override
        public FileLock tryLock(long position, long size, boolean shared) throws IOException {
            return file.tryLock(position, size, shared);
        }

        @Override
        protected void implTruncate(long size) throws IOException {
            file.truncate(size);
        }

        @Override
        protected void implCloseChannel() throws IOException {
            file.close();
        }

        private void writeAndSync(ByteBuffer part, long position) throws IOException {
            if (part.hasRemaining()) {
                while (part.hasRemaining()) {
                    file.write(part, position + part.position());
                }
                file.force(false);
            }
        }
    }
}
