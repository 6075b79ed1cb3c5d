package dev.thicket.server.http;

import io.swagger.v3.oas.annotations.Parameter;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/** The {@code ?offset=} and {@code ?limit=} of a route that lists. */
@ParameterObject
public record Paging(
        @Parameter(description = "How many items to skip.") @Nullable
        Integer offset,

        @Parameter(description = "The most items to answer with: 1,000 unless given, and 10,000 at most.") @Nullable
        Integer limit) {
    private static final int USUAL = 1_000;
    private static final int MOST = 10_000;

    public int first() {
        int first = Objects.requireNonNullElse(offset, 0);
        if (first < 0) {
            throw Problems.badRequest("\"offset\" must be 0 or more, not " + first + ".");
        }
        return first;
    }

    public int size() {
        int size = Objects.requireNonNullElse(limit, USUAL);
        if (size < 1 || size > MOST) {
            throw Problems.badRequest("\"limit\" must be from 1 to %d, not %d.".formatted(MOST, size));
        }
        return size;
    }

    /** The part asked for, of a list that is at hand whole. */
    public <T> Page<T> of(List<T> all) {
        return ofRest(all.subList(Math.min(first(), all.size()), all.size()));
    }

    /** The part asked for, given the items from {@link #first} on. One more than {@link #size} shows that more follow. */
    public <T> Page<T> ofRest(List<T> rest) {
        return rest.size() <= size()
                ? Page.of(rest)
                : Page.continued(rest.subList(0, size()), "offset", (long) first() + size());
    }
}
