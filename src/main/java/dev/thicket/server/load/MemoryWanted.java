package dev.thicket.server.load;

/** Published as a large request grows. Until it ends, only so many bytes are to spare for what can be made again. */
public record MemoryWanted(long spare) {}
