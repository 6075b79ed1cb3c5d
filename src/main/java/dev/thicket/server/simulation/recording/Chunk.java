package dev.thicket.server.simulation.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Consecutive entries of one track, stored as gzipped lines of a tick, a space and the entry's JSON. */
@Entity
@Table(name = "recording_chunk")
class Chunk {
    /** Small enough that reading one entry never unpacks much. */
    private static final int FULL_CHARACTERS = 256 * 1024;

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    @SuppressWarnings("unused") // JPA's key
    private long id;

    @SuppressWarnings("unused") // read by queries
    private UUID runId;

    @Enumerated(EnumType.STRING)
    @SuppressWarnings("unused") // read by queries
    private TrackKind track;

    private long firstNumber;
    private long lastNumber;

    @SuppressWarnings("unused") // read by queries
    private int firstTick;

    private byte[] content;

    @SuppressWarnings("NullAway.Init") // for JPA
    protected Chunk() {}

    Chunk(UUID runId, TrackKind track, List<Entry> entries) {
        this.runId = runId;
        this.track = track;
        firstNumber = entries.get(0).number();
        lastNumber = entries.get(entries.size() - 1).number();
        firstTick = entries.get(0).tick();
        content = pack(entries);
    }

    static List<Chunk> split(UUID runId, TrackKind track, List<Entry> entries) {
        var chunks = new ArrayList<Chunk>();
        int start = 0;
        long characters = 0;
        for (int end = 1; end <= entries.size(); end++) {
            characters += entries.get(end - 1).json().length();
            if (characters >= FULL_CHARACTERS || end == entries.size()) {
                chunks.add(new Chunk(runId, track, entries.subList(start, end)));
                start = end;
                characters = 0;
            }
        }
        return chunks;
    }

    long firstNumber() {
        return firstNumber;
    }

    int bytes() {
        return content.length;
    }

    List<Entry> entries() {
        var entries = new ArrayList<Entry>((int) (lastNumber - firstNumber + 1));
        try (var lines = new BufferedReader(
                new InputStreamReader(new GZIPInputStream(new ByteArrayInputStream(content)), UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                int space = line.indexOf(' ');
                int tick = Integer.parseInt(line, 0, space, 10);
                entries.add(new Entry(firstNumber + entries.size(), tick, line.substring(space + 1)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("A chunk of the recording is damaged", e);
        }
        return entries;
    }

    private static byte[] pack(List<Entry> entries) {
        var packed = new ByteArrayOutputStream();
        try (var lines = new BufferedWriter(new OutputStreamWriter(new GZIPOutputStream(packed), UTF_8))) {
            for (Entry entry : entries) {
                lines.append(Integer.toString(entry.tick()))
                        .append(' ')
                        .append(entry.json())
                        .append('\n');
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }
}
