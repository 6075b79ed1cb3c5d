package dev.thicket.server.project;

import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface ProjectRows extends Repository<ProjectRow, Long> {
    ProjectRow save(ProjectRow project);

    void delete(ProjectRow project);

    List<ProjectRow> findAll();

    Optional<ProjectRow> findByName(String name);

    /** Makes every other writer of the project wait until this transaction ends. */
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<ProjectRow> findLockedByName(String name);

    @Modifying
    @Query("update ProjectRow set generation = generation + 1, updatedAt = :now where id = :id")
    void markChanged(long id, Instant now);
}
