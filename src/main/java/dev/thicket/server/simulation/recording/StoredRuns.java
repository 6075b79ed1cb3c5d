package dev.thicket.server.simulation.recording;

import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.CrudRepository;

interface StoredRuns extends CrudRepository<StoredRun, UUID> {
    String COMMANDED = "exists (select 1 from Chunk c where c.runId = r.id and c.track = COMMANDS)";
    String FORKED = "exists (select 1 from StoredRun fork where fork.parentId = r.id)";
    String UNMARKED = "not r.pinned and not r.restored and not " + COMMANDED + " and not " + FORKED;

    record Marked(UUID id, boolean pinned, boolean restored, boolean commanded, boolean forked) {}

    @Query("""
            select r from StoredRun r where r.project = :project and (:scenario is null or r.scenario = :scenario)
            order by r.startedAt desc, r.id limit :most offset :first""")
    List<StoredRun> newestFirst(String project, @Nullable String scenario, int first, int most);

    List<StoredRun> findByStatusIn(Collection<RunStatus> statuses);

    @Query("select r.id, r.pinned, r.restored, " + COMMANDED + ", " + FORKED + " from StoredRun r where r.id in :ids")
    List<Marked> marks(Collection<UUID> ids);

    @Query("select r from StoredRun r where r.project = :project and r.status not in :live and " + UNMARKED
            + " order by r.startedAt desc, r.id")
    List<StoredRun> endedAndUnmarked(String project, Collection<RunStatus> live);

    @Modifying
    @Query("delete from StoredRun r where r.id = :id and (:evenIfMarked = true or " + UNMARKED + ")")
    int remove(UUID id, boolean evenIfMarked);
}
