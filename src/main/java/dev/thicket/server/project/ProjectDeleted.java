package dev.thicket.server.project;

/** Published once a project's deletion has been committed. */
public record ProjectDeleted(StoredProject project) {}
