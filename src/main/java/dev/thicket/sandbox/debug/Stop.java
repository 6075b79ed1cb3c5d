package dev.thicket.sandbox.debug;

import org.jspecify.annotations.Nullable;

/**
 * Why a run has paused by itself.
 *
 * @param breakpoint the index of the one that was met
 */
public record Stop(int breakpoint, @Nullable String agent, String text) {}
