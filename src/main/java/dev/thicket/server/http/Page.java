package dev.thicket.server.http;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** Part of a list, with the URL of the next part if there is one. */
public record Page<T>(List<T> items, @Nullable String next) {
    /** A list short enough to answer whole. */
    public static <T> Page<T> of(List<T> items) {
        return new Page<>(items, null);
    }

    /** A page whose successor is at the URL being served, with one query parameter changed. */
    public static <T> Page<T> continued(List<T> items, String parameter, long value) {
        return new Page<>(
                items,
                ServletUriComponentsBuilder.fromCurrentRequest()
                        .replaceQueryParam(parameter, value)
                        .build()
                        .toUriString());
    }

    public <R> Page<R> map(Function<T, R> view) {
        return new Page<>(items.stream().map(view).toList(), next);
    }
}
