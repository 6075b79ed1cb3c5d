package dev.thicket.sandbox.debug;

import org.jspecify.annotations.Nullable;

/** What a watch came to: its value, or else why it has none. */
public record WatchResult(@Nullable Object value, @Nullable String error) {
    static WatchResult failed(String error) {
        return new WatchResult(null, error);
    }
}
