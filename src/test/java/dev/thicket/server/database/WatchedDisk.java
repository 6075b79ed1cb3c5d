package dev.thicket.server.database;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.h2.store.fs.FileBaseDefault;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.retry.FilePathRetryOnInterrupt;

/** Stands in for H2's {@code retry:} file system, so that a test sees what reaches the disk, and can make it fail. */
public final class WatchedDisk extends FilePathRetryOnInterrupt {
    private static final Map<String, Watcher> WATCHERS = new ConcurrentHashMap<>();

    /** It is told beforehand. */
    interface Watcher {
        void write(long position, byte[] bytes) throws IOException;

        default void sync() {}

        default void truncate(long size) {}
    }

    /** Call it before the data folder's database is opened. Other files are left alone. */
    static void watch(Path folder, Watcher watcher) throws IOException {
        // H2 registers its own file systems when it is first asked for one.
        FilePath.get("retry:.");
        FilePath.register(new WatchedDisk());
        WATCHERS.put(folder.toRealPath().resolve("thicket.mv.db").toString(), watcher);
    }

    static void stopWatching() {
        WATCHERS.clear();
        FilePath.register(new FilePathRetryOnInterrupt());
    }

    @Override
    public FileChannel open(String mode) throws IOException {
        FileChannel file = super.open(mode);
        Watcher watcher = WATCHERS.get(Path.of(unwrap().toString()).toString());
        return watcher == null ? file : new Watched(file, watcher);
    }

    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // no position is shared
    private static final class Watched extends FileBaseDefault {
        private final FileChannel file;
        private final Watcher watcher;

        Watched(FileChannel file, Watcher watcher) {
            this.file = file;
            this.watcher = watcher;
        }

        @Override
        public int write(ByteBuffer bytes, long position) throws IOException {
            byte[] copy = new byte[bytes.remaining()];
            bytes.duplicate().get(copy);
            watcher.write(position, copy);
            return file.write(bytes, position);
        }

        /** The watcher plays the disk's part, so the real one need not be waited for. */
        @Override
        public void force(boolean metaData) {
            watcher.sync();
        }

        @Override
        protected void implTruncate(long size) throws IOException {
            watcher.truncate(size);
            file.truncate(size);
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
        public FileLock tryLock(long position, long size, boolean shared) throws IOException {
            return file.tryLock(position, size, shared);
        }

        @Override
        protected void implCloseChannel() throws IOException {
            file.close();
        }
    }
}
