package dev.thicket.server.batch.chunk;

import dev.thicket.server.batch.store.BatchRows;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.stereotype.Component;

/** The metrics of batches. A worker process has none, so seeds and ticks are those that the server itself has played. */
@Component
class BatchMeters {
    BatchMeters(MeterRegistry meters, BatchRows batches, Ledger ledger) {
        Gauge.builder("thicket.batches.running", () -> batches.running().size())
                .description("Batches under way")
                .register(meters);
        FunctionCounter.builder("thicket.batches.runs", ledger, Ledger::runsPlayed)
                .description("Seeds that this process has played for batches")
                .register(meters);
        FunctionCounter.builder("thicket.batches.ticks", ledger, Ledger::ticksPlayed)
                .description("Ticks that this process has played for batches")
                .register(meters);
    }
}
