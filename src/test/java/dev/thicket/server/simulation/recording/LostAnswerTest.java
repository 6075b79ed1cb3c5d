package dev.thicket.server.simulation.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thicket.server.ApiTest;
import dev.thicket.server.simulation.RunClient;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.transaction.support.TransactionCallback;
import org.springframework.transaction.support.TransactionOperations;

class LostAnswerTest extends ApiTest {
    @Test
    void aSaveWhoseCommitWentUnheardIsNotStoredTwice(
            @Autowired Recordings recordings,
            @Autowired StoredRuns runs,
            @Autowired Chunks chunks,
            @Autowired TransactionOperations real) {
        RunClient ended =
                RunClient.start(api, RunClient.withDrill(api, newProject()), "{'scenario': 'drill', 'paused': true}");
        ended.command("{'type': 'cancel'}");
        StoredRun stored = recordings.find(UUID.fromString(ended.id())).orElseThrow();
        var deaf = new AtomicBoolean(true);
        var recording = new Recording(stored.header(), runs, chunks, new TransactionOperations() {
            @Override
            public <T> T execute(TransactionCallback<T> work) {
                T result = real.execute(work);
                if (deaf.getAndSet(false)) {
                    throw new DataAccessResourceFailureException("The connection broke after the commit");
                }
                return result;
            }
        });

        recording.commands().append(0, "1");
        assertThatThrownBy(() -> recording.save(stored.state())).isInstanceOf(DataAccessResourceFailureException.class);
        recording.save(stored.state());
        recording.commands().append(0, "2");
        recording.save(stored.state());

        assertThat(recordings.open(stored).commands().all()).map(Entry::json).containsExactly("1", "2");
    }
}
