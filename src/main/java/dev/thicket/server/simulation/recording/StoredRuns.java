package dev.thicket.server.simulation.recording;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.CrudRepository;

interface StoredRuns extends CrudRepository<StoredRun, UUID> {
    @Query("""
            select r from StoredRun r where r.project = :project and (:scenario is null or r.scenario = :scenario)
            order by r.startedAt desc, r.id limit :most offset :first""")
    List<StoredRun> newestFirst(String project, @Nullable String scenario, int first, int most);

    List<StoredRun> findByStatusIn(Collection<RunStatus> statuses);

    boolean existsByIdAndPinnedTrue(UUID id);

    @Query("""
            select ranked.id from (
                select r.id as id, r.startedAt as startedAt,
                    row_number() over (partition by r.project order by r.startedAt desc) as place
                from StoredRun r where not r.pinned and r.status not in :live) ranked
            where ranked.place > :keep or ranked.startedAt < :oldest""")
    List<UUID> surplus(Collection<RunStatus> live, long keep, Instant oldest);

    @Modifying
    @Query("delete from StoredRun r where r.id = :id and (:evenIfPinned = true or not r.pinned)")
    int remove(UUID id, boolean evenIfPinned);
}
