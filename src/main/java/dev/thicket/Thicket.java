package dev.thicket;

import dev.thicket.server.ThicketServer;

/** What {@code java -jar thicket.jar} runs. */
public final class Thicket {
    private Thicket() {}

    public static void main(String[] args) {
        ThicketServer.start(args);
    }
}
