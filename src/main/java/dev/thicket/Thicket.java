package dev.thicket;

import dev.thicket.cli.Cli;
import dev.thicket.server.ThicketServer;
import java.util.List;

/** What {@code java -jar thicket.jar} runs: the server, or one of the command line's commands. */
public final class Thicket {
    private static final List<String> HELP = List.of("--help", "-h", "--version");

    private Thicket() {}

    public static void main(String[] args) {
        if (isForServer(args)) {
            ThicketServer.start(args);
        } else {
            System.exit(Cli.run(System.out, System.err, args));
        }
    }

    static boolean isForServer(String... args) {
        return args.length == 0
                || ThicketServer.COMMANDS.contains(args[0])
                || (args[0].startsWith("--") && !HELP.contains(args[0]));
    }
}
