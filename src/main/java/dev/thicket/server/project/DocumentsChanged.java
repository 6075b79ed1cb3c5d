package dev.thicket.server.project;

import java.util.List;

/** Published once new revisions have been committed. */
public record DocumentsChanged(StoredProject project, List<Revision> revisions) {}
