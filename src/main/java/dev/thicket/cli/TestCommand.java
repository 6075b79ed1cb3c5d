package dev.thicket.cli;

import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Finding;
import dev.thicket.engine.document.InvalidDocuments;
import dev.thicket.engine.document.Names;
import dev.thicket.sandbox.CompiledScenario;
import dev.thicket.sandbox.Project;
import dev.thicket.sandbox.batch.BatchReport;
import dev.thicket.sandbox.batch.ExpectationResult;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "test",
        sortOptions = false,
        description = "Check a project's documents, and its scenarios' expectations over many seeds.")
final class TestCommand extends Subcommand {
    private static final String COMPILES = "its documents have no errors";

    @Parameters(index = "1..*", paramLabel = "SCENARIO", description = "The scenarios to test; all unless given.")
    List<String> scenarios = new ArrayList<>();

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "How many seeds to play, in place of each scenario's testSeeds.")
    @Nullable
    Integer runs;

    @Mixin
    Workers workers = new Workers();

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write the results as JUnit XML.")
    @Nullable
    Path junit;

    @Override
    public Integer call() {
        workers.check(Objects.requireNonNullElse(runs, 1));
        Project project = Project.open(Folder.read(folder));
        for (String name : scenarios) {
            if (!project.scenarios().contains(name)) {
                throw new Misuse("The project has no scenario " + Names.quote(name) + "."
                        + Names.suggestion(name, project.scenarios()));
            }
        }
        try (Writer file = junit == null ? Writer.nullWriter() : Folder.create(junit)) {
            List<Suite> suites = runAll(project);
            JUnitXml.write(suites, file);
            long passed = count(suites, Suite.Result.PASSED);
            long untested = count(suites, Suite.Result.UNTESTED);
            long all = suites.stream().mapToLong(suite -> suite.cases().size()).sum();
            out().println("\n" + plural(all, "test") + ": " + passed + " passed, " + (all - passed - untested)
                    + " failed" + (untested == 0 ? "." : ", " + untested + " untested."));
            return passed < all ? Cli.FAILED : Cli.PASSED;
        } catch (IOException failure) {
            throw Misuse.cannot("write", Objects.requireNonNull(junit), failure);
        }
    }

    private static long count(List<Suite> suites, Suite.Result result) {
        return suites.stream().mapToLong(suite -> suite.count(result)).sum();
    }

    private List<Suite> runAll(Project project) {
        List<Suite> suites = new ArrayList<>();
        List<Finding> findings = project.findings();
        if (scenarios.isEmpty()) {
            suites.add(suite("project", () -> List.of(documents(findings))));
        }
        for (String name : scenarios.isEmpty() ? project.scenarios() : scenarios) {
            suites.add(suite(name, () -> cases(project, name, findings)));
        }
        return suites;
    }

    private Suite suite(String name, Supplier<List<Suite.Case>> cases) {
        out().println(name);
        out().flush();
        long start = System.nanoTime();
        Suite suite = new Suite(name, cases.get(), (System.nanoTime() - start) / 1e9);
        for (Suite.Case each : suite.cases()) {
            out().println("  " + each.result().mark + each.name());
            each.problem().lines().forEach(line -> out().println("        " + line));
        }
        return suite;
    }

    private List<Suite.Case> cases(Project project, String name, List<Finding> findings) {
        CompiledScenario scenario;
        try {
            scenario = project.scenario(name);
        } catch (InvalidDocuments invalid) {
            return List.of(documents(invalid.errors()));
        }
        int usual = scenario.program().expectations().isEmpty()
                ? 1
                : scenario.program().testSeeds();
        int count = Objects.requireNonNullElse(runs, usual);
        workers.check(count);
        BatchReport report = BatchReport.of(
                workers.play(List.of(scenario), count, chunk -> {}).get(0));
        List<Suite.Case> cases = new ArrayList<>();
        cases.add(Suite.Case.ofError(
                "every run ends without failing",
                report.failures().isEmpty()
                        ? ""
                        : report.summary().failed() + " of " + count + " failed. "
                                + TextReport.failure(report.failures().get(0))
                                + replay(name, report.failures().get(0).seed())));
        for (int index = 0; index < report.expectations().size(); index++) {
            ExpectationResult result = report.expectations().get(index);
            // One with a misspelt name would pass by matching nothing.
            String slips = slipsIn(findings, name, index);
            cases.add(
                    result.passed()
                            ? new Suite.Case(
                                    result.name(), slips.isEmpty() ? Suite.Result.PASSED : Suite.Result.UNTESTED, slips)
                            : new Suite.Case(
                                    result.name(),
                                    Suite.Result.of(result),
                                    result.text() + replay(name, result.seed())));
        }
        return cases;
    }

    private static String slipsIn(List<Finding> findings, String scenario, int expectation) {
        var document = new DocumentId("scenarios", scenario);
        return findings.stream()
                .filter(finding -> finding.place().document().equals(document)
                        && finding.place().pointer().startsWith("/expectations/" + expectation + "/"))
                .map(Folder::line)
                .collect(Collectors.joining("\n"));
    }

    private String replay(String scenario, @Nullable Long seed) {
        if (seed == null) {
            return "";
        }
        String what = forShell(folder.toString()) + " " + forShell(scenario);
        String options = "--seed " + seed + " --events";
        boolean looksLikeAnOption = folder.toString().startsWith("-") || scenario.startsWith("-");
        return "\nTo see it: thicket run " + (looksLikeAnOption ? options + " -- " + what : what + " " + options);
    }

    /** As one word of a POSIX shell. */
    private static String forShell(String text) {
        return text.matches("[\\w./:-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }

    private static Suite.Case documents(List<Finding> findings) {
        String errors =
                findings.stream().filter(Finding::isError).map(Folder::line).collect(Collectors.joining("\n"));
        return Suite.Case.ofError(COMPILES, errors);
    }
}
