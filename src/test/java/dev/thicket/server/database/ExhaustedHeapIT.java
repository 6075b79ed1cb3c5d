package dev.thicket.server.database;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A statement exhausts a small heap, at which H2 closes. */
public class ExhaustedHeapIT {
    @Test
    void theDatabaseIsOpenedAgainEachTime(@TempDir Path folder) throws Exception {
        Process small = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx64m",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        getClass().getName(),
                        "--thicket.data-dir=" + folder)
                .redirectErrorStream(true)
                .start();

        String output = new String(small.getInputStream().readAllBytes(), UTF_8);

        assertThat(small.waitFor()).as(output).isZero();
        assertThat(output).contains("Kept [first, second, last]");
    }

    public static void main(String[] flags) {
        try (var scratch = new Scratch(flags)) {
            for (String name : new String[] {"first", "second"}) {
                scratch.addProject(name);
                assertThatThrownBy(() -> scratch.sql
                                .sql("update project set name = repeat(name, 100000000)")
                                .update())
                        .matches(Outage::caused)
                        .hasRootCauseInstanceOf(OutOfMemoryError.class);
            }
            scratch.addProject("last");
            System.out.println("Kept " + scratch.projects());
        }
    }
}
