package dev.thicket.sandbox.dryrun;

import dev.thicket.engine.compile.Host;
import dev.thicket.engine.forest.ForestCases;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ForestCasesTest {
    @TestFactory
    Stream<DynamicTest> eachCaseGivesItsTrace() {
        ForestDryRun dryRun = new ForestDryRun(Host.EMPTY);
        return ForestCases.through(request -> {
            var trace = dryRun.run(request, Allowance.standard());
            return new ForestCases.Outcome(trace.events(), trace.blackboard());
        });
    }
}
