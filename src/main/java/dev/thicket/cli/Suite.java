package dev.thicket.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tests of one scenario, or of the project as a whole. */
record Suite(String name, List<Case> cases, double seconds) {
    /**
     * One test.
     *
     * @param isBasic whether a problem is an error in JUnit's terms, and not an expectation's failure
     * @param problem null if it passed
     */
    record Case(String name, boolean isBasic, @Nullable String problem) {}

    long unpassed() {
        return cases.stream().filter(each -> each.problem() != null).count();
    }

    long errors() {
        return cases.stream()
                .filter(each -> each.problem() != null && each.isBasic())
                .count();
    }
}
