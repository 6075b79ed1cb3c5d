package dev.thicket.server.project;

import java.time.Instant;

/**
 * A project as it was when it was looked up.
 *
 * @param id never used again, unlike the name of a deleted project
 * @param generation goes up whenever its documents change
 */
public record StoredProject(long id, String name, long generation, Instant createdAt, Instant updatedAt) {}
