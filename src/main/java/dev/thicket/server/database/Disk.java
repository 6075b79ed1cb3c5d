package dev.thicket.server.database;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.SPARSE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** What Thicket needs of the disk that holds its files. */
public final class Disk {
    private static final int ROOM = 4 << 20;
    private static final int PIECE = 64 << 10;

    private Disk() {}

    /** Gives a finished file its name, so that even after a power cut the name has the old file or all of the new. */
    public static void putInPlace(Path finished, Path name) throws IOException {
        try (FileChannel file = FileChannel.open(finished, WRITE)) {
            file.force(true);
        }
        Files.move(finished, name, StandardCopyOption.ATOMIC_MOVE);
        syncNameOf(name);
    }

    /** Windows cannot open a folder. */
    static void syncNameOf(Path file) throws IOException {
        if (isPosix(file)) {
            try (FileChannel folder = FileChannel.open(file.toAbsolutePath().resolveSibling("."), READ)) {
                folder.force(true);
            }
        }
    }

    static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /** Tries it, in a sparse file beside this one, since free space tells nothing of quotas or a limit on a file's size. */
    static void requireRoomToGrow(Path file) throws IOException {
        Path trial = file.resolveSibling("thicket.trial");
        Files.deleteIfExists(trial);
        try (FileChannel channel = FileChannel.open(trial, CREATE_NEW, SPARSE, WRITE, DELETE_ON_CLOSE)) {
            channel.position(Files.size(file));
            for (int written = 0; written < ROOM; ) {
                written += channel.write(ByteBuffer.allocate(PIECE));
            }
        }
    }
}
