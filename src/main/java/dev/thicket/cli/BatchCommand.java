package dev.thicket.cli;

import dev.thicket.format.Sources;
import dev.thicket.sandbox.CompiledScenario;
import dev.thicket.sandbox.Project;
import dev.thicket.sandbox.batch.BatchReport;
import dev.thicket.sandbox.batch.Comparison;
import dev.thicket.sandbox.batch.Csv;
import dev.thicket.sandbox.batch.Pairs;
import dev.thicket.sandbox.batch.Summary;
import dev.thicket.sandbox.batch.SweepPoint;
import dev.thicket.sandbox.batch.Tally;
import dev.thicket.sandbox.batch.Tunables;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.json.JsonMapper;

@Command(
        name = "batch",
        sortOptions = false,
        description =
                "Play many seeds of a scenario, and report on them. It can compare two projects, or sweep a number.")
final class BatchCommand extends Subcommand {
    private static final int MOST_STEPS = 100;

    enum Format {
        TEXT,
        JSON,
        CSV
    }

    /** Options that only make sense together. */
    static final class Sweep {
        @Option(
                names = "--sweep",
                required = true,
                paramLabel = "NUMBER",
                description = "A number to vary, as in bodies/boss:/health.")
        String address = "";

        @Option(names = "--from", required = true, paramLabel = "VALUE", description = "Its first value.")
        double from;

        @Option(names = "--to", required = true, paramLabel = "VALUE", description = "Its last value.")
        double to;

        @Option(names = "--steps", paramLabel = "N", description = "How many values to try; 5 unless given.")
        int steps = 5;
    }

    @Parameters(index = "1", paramLabel = "SCENARIO", description = "The scenario's name.")
    String scenario = "";

    @Option(names = "--runs", paramLabel = "N", description = "How many seeds; 1000 unless given.")
    int runs = 1000;

    @Mixin
    Workers workers = new Workers();

    @Mixin
    Edits edits = new Edits();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text, json or csv; text unless given.")
    Format format = Format.TEXT;

    @Option(
            names = "--outcomes",
            paramLabel = "FILE",
            description = "Also write each seed's winner and length to a CSV file.")
    @Nullable
    Path outcomes;

    @Option(
            names = "--baseline",
            paramLabel = "PROJECT",
            description = "Compare with this project on the same seeds. --set leaves it alone.")
    @Nullable
    Path baseline;

    @ArgGroup(exclusive = false)
    @Nullable
    Sweep sweep;

    private Pairs pairs = Pairs.NONE;

    @Override
    public Integer call() {
        workers.check(runs);
        if (Stream.of(baseline, sweep, outcomes).filter(Objects::nonNull).count() > 1) {
            throw new Misuse("Give only one of --baseline, --sweep and --outcomes.");
        }
        Sources sources = edits.applyTo(Folder.read(folder));
        List<Tally> tallies =
                sweep != null ? sweep(sources, sweep) : baseline != null ? compare(sources, baseline) : report(sources);
        tallies.stream()
                .flatMap(tally -> tally.failures().stream().limit(1))
                .forEach(failed -> err().println(TextReport.failure(failed)));
        return tallies.stream().anyMatch(tally -> tally.failed() > 0) ? Cli.FAILED : Cli.PASSED;
    }

    private List<Tally> report(Sources sources) {
        List<CompiledScenario> only = List.of(compile(sources));
        List<Tally> tallies;
        try (Writer file = outcomes == null ? Writer.nullWriter() : Folder.create(outcomes)) {
            Csv.runsHeading(file);
            tallies = workers.play(only, runs, chunk -> chunk.get(0).outcomes().forEach(run -> Csv.run(run, file)));
        } catch (IOException failure) {
            throw Misuse.cannot("write", Objects.requireNonNull(outcomes), failure);
        }
        BatchReport report = BatchReport.of(tallies.get(0));
        print(report, () -> new TextReport(out()).report(report), () -> Csv.report(report, out()));
        return tallies;
    }

    private List<Tally> compare(Sources sources, Path other) {
        List<Tally> tallies = workers.play(
                List.of(compile(Folder.read(other)), compile(sources)),
                runs,
                chunk -> pairs = pairs.plus(Pairs.of(chunk.get(0), chunk.get(1))));
        Comparison comparison = Comparison.of(pairs);
        print(comparison, () -> new TextReport(out()).comparison(comparison), () -> Csv.comparison(comparison, out()));
        return tallies;
    }

    private List<Tally> sweep(Sources sources, Sweep range) {
        Misuse.unlessBetween("--steps", range.steps, 2, MOST_STEPS);
        if (!Double.isFinite(range.from) || !Double.isFinite(range.to)) {
            throw new Misuse("--from and --to must be finite numbers.");
        }
        List<Double> values = Tunables.steps(range.from, range.to, range.steps);
        List<Tally> tallies = workers.play(
                values.stream()
                        .map(value -> compile(Edits.set(sources, range.address, value)))
                        .toList(),
                runs,
                chunk -> {});
        List<SweepPoint> points = IntStream.range(0, values.size())
                .mapToObj(step -> new SweepPoint(values.get(step), Summary.of(tallies.get(step))))
                .toList();
        print(points, () -> new TextReport(out()).sweep(points), () -> Csv.sweep(points, out()));
        return tallies;
    }

    private CompiledScenario compile(Sources sources) {
        return Project.open(sources).scenario(scenario);
    }

    private void print(Object result, Runnable asText, Runnable asCsv) {
        switch (format) {
            case TEXT -> asText.run();
            case CSV -> asCsv.run();
            case JSON ->
                out().println(JsonMapper.shared()
                        .writerWithDefaultPrettyPrinter()
                        .writeValueAsString(result));
        }
    }
}
