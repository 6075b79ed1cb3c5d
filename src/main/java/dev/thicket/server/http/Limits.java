package dev.thicket.server.http;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/** How much one request may send. */
@ConfigurationProperties("thicket.limits")
public record Limits(
        @DefaultValue("16MB") DataSize requestBody,
        @DefaultValue("64MB") DataSize zipUnpacked,
        @DefaultValue("5000") int zipFiles,
        @DefaultValue("1000") int jsonNesting) {

    public Problem bodyTooLarge() {
        return Problems.tooLarge("The request's body is larger than the limit of %s (thicket.limits.request-body)."
                .formatted(inWords(requestBody)));
    }

    public static String inWords(DataSize size) {
        long bytes = size.toBytes();
        if (bytes % (1 << 20) == 0) {
            return size.toMegabytes() + " MiB";
        }
        return bytes % (1 << 10) == 0 ? size.toKilobytes() + " KiB" : bytes + " bytes";
    }
}
