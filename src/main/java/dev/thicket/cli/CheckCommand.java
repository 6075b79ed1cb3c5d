package dev.thicket.cli;

import dev.thicket.engine.document.Finding;
import dev.thicket.format.Sources;
import dev.thicket.sandbox.Project;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "check", description = "List the errors and warnings in a project's documents.")
final class CheckCommand extends Subcommand {
    @Option(names = "--strict", description = "Fail on warnings too.")
    boolean strict;

    @Override
    public Integer call() {
        Sources sources = Folder.read(folder);
        List<Finding> findings = Project.open(sources).findings();
        findings.forEach(finding -> out().println(Folder.line(finding)));
        long errors = findings.stream().filter(Finding::isError).count();
        out().println(plural(sources.files().size(), "document") + ": " + plural(errors, "error") + ", "
                + plural(findings.size() - errors, "warning") + ".");
        return errors > 0 || (strict && !findings.isEmpty()) ? Cli.FAILED : Cli.PASSED;
    }
}
