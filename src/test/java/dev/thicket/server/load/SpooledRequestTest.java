package dev.thicket.server.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thicket.server.http.Limits;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.util.unit.DataSize;

class SpooledRequestTest {
    @Test
    void aLongBodyComesBackFromItsFileAsItWasSent() throws IOException {
        byte[] body = Shapes.forest(5_000).getBytes(UTF_8);
        assertThat(receive(body, Duration.ofDays(1))).isEqualTo(body);
    }

    @Test
    void aBodyThatIsStillArrivingAtItsDeadlineIsRefused() {
        assertThatThrownBy(() -> receive(new byte[1], Duration.ofSeconds(-1)))
                .hasMessageContaining("thicket.limits.upload-time");
    }

    private static byte[] receive(byte[] body, Duration allowed) throws IOException {
        var request = new MockHttpServletRequest();
        request.setContent(body);
        DataSize ample = DataSize.ofGigabytes(1);
        try (var spool = new Spool()) {
            return new SpooledRequest(request, spool, new Limits(ample, ample, 1, 1, allowed))
                    .getInputStream()
                    .readAllBytes();
        }
    }
}
