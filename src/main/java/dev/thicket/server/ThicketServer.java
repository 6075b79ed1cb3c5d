package dev.thicket.server;

import dev.thicket.server.batch.chunk.WorkerProcess;
import java.util.Arrays;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration;

/** The REST API, its streams and the dashboard. */
@SpringBootApplication(proxyBeanMethods = false, exclude = ErrorMvcAutoConfiguration.class)
@ConfigurationPropertiesScan
public class ThicketServer {
    private ThicketServer() {}

    /** Starts the server or, if the first argument is {@code worker}, a process that only plays its batches. */
    public static void start(String... args) {
        if (args.length > 0 && args[0].equals("worker")) {
            WorkerProcess.start(Arrays.copyOfRange(args, 1, args.length));
        } else {
            SpringApplication.run(ThicketServer.class, args);
        }
    }
}
