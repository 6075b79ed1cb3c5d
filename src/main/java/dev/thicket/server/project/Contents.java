package dev.thicket.server.project;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.thicket.server.http.Problems;
import dev.thicket.server.load.Heap;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The bytes of revisions, each kept once in a project under its digest. */
@Component
class Contents {

    private static final int BYTES_OF_AN_ENTRY = 200;

    private final ContentRows rows;
    private final Cache<String, byte[]> recent = Caffeine.newBuilder()
            .maximumWeight(Heap.part(32))
            .<String, byte[]>weigher((digest, bytes) -> BYTES_OF_AN_ENTRY + bytes.length)
            .build();

    Contents(JdbcClient database) {
        rows = new ContentRows(database);
    }

    static String digest(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** The caller holds the project's lock. */
    void add(StoredProject project, String digest, byte[] bytes) {
        rows.addIfAbsent(project.id(), digest, bytes);
    }

    byte[] get(StoredProject project, String digest) {
        byte[] bytes = recent.getIfPresent(digest);
        if (bytes == null) {
            bytes = rows.find(project.id(), digest)
                    .orElseThrow(
                            () -> Problems.notFound("The project \"" + project.name() + "\" has just been deleted."));
            recent.put(digest, bytes);
        }
        return bytes;
    }
}
