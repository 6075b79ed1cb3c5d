package dev.thicket.benchmark;

import java.util.Collection;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The results of running one class of JMH benchmarks, all with the same settings. */
final class Jmh {
    /** The mean time of one operation, and half the width of its 99.9% interval. */
    record Time(double nanos, double error) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%,.0f ± %,.0f ns", nanos, error);
        }
    }

    private final Collection<RunResult> results;

    Jmh(Class<?> benchmarks) throws RunnerException {
        results = new Runner(new OptionsBuilder()
                        .include(Pattern.quote(benchmarks.getName() + "."))
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .forks(Integer.getInteger("forks", 2))
                        .jvmArgs("-Xms1g", "-Xmx1g")
                        .warmupIterations(4)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(4)
                        .measurementTime(TimeValue.seconds(1))
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run();
    }

    /** Takes a benchmark's method, then each parameter's name and its value. */
    Time of(String method, String... parameters) {
        return results.stream()
                .filter(result -> result.getParams().getBenchmark().endsWith("." + method))
                .filter(result -> IntStream.range(0, parameters.length / 2)
                        .allMatch(pair -> parameters[2 * pair + 1].equals(
                                result.getParams().getParam(parameters[2 * pair]))))
                .map(result -> new Time(
                        result.getPrimaryResult().getScore(),
                        result.getPrimaryResult().getScoreError()))
                .findFirst()
                .orElseThrow();
    }
}
