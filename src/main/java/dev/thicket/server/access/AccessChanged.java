package dev.thicket.server.access;

/** Published once a change that may have shut someone out has been committed. */
public record AccessChanged() {}
