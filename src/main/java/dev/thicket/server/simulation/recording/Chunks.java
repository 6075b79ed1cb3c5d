package dev.thicket.server.simulation.recording;

import java.util.Optional;
import java.util.UUID;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.CrudRepository;

interface Chunks extends CrudRepository<Chunk, Long> {
    @Query("""
            select c from Chunk c where c.runId = :run and c.track = :track and c.lastNumber >= :number
            order by c.runId, c.track, c.lastNumber limit 1""")
    Optional<Chunk> holding(UUID run, TrackKind track, long number);

    @Query("""
            select max(c.lastNumber) from Chunk c where c.runId = :run and c.track = :track and c.firstTick <= :tick""")
    Optional<Long> endOfLastBegunBy(UUID run, TrackKind track, int tick);

    @Query("select coalesce(max(c.lastNumber), 0) from Chunk c where c.runId = :run and c.track = :track")
    long length(UUID run, TrackKind track);

    @Query(nativeQuery = true, value = """
            select coalesce(sum(octet_length(content)), 0) from recording_chunk where run_id = :run""")
    long bytes(UUID run);

    @Modifying
    @Query("delete from Chunk c where c.runId = :run and c.track = :track and c.lastNumber > :number")
    void deleteAfter(UUID run, TrackKind track, long number);

    /** Copies, without unpacking them, the chunks that end before an entry. */
    @Modifying
    @Query(nativeQuery = true, value = """
            insert into recording_chunk (run_id, track, first_number, last_number, first_tick, content)
            select cast(:fork as uuid), track, first_number, last_number, first_tick, content from recording_chunk
            where run_id = :parent and track = :#{#track.name()} and last_number < :number""")
    void copyBefore(UUID parent, UUID fork, TrackKind track, long number);
}
