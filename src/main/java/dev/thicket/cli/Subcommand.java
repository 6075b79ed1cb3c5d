package dev.thicket.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What every command has: a project to work on, and somewhere to write. It returns the exit code. */
abstract class Subcommand implements Callable<Integer> {
    static final long LARGEST_SEED = (1L << 53) - 1;

    @Parameters(index = "0", paramLabel = "PROJECT", description = Folder.HELP)
    Path folder = Path.of("");

    @Spec
    CommandSpec spec = CommandSpec.create();

    PrintWriter out() {
        return spec.commandLine().getOut();
    }

    PrintWriter err() {
        return spec.commandLine().getErr();
    }

    static String plural(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
