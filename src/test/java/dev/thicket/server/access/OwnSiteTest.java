package dev.thicket.server.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.mock.web.MockHttpServletRequest;

class OwnSiteTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            127.0.0.1, 192.0.2.7:8080,    ,                          false
            0.0.0.0,   192.0.2.7:8080,    http://192.0.2.7:8080,     true
            0.0.0.0,   other.example,     http://other.example,      false
            0.0.0.0,   AI.studio.example, https://ai.studio.example, true
            127.0.0.1, ai.studio.example, https://ai.studio.example, true
            0.0.0.0,   ai.studio.example, https://other.example,     false
            """)
    void aSharedServerAnswersToAddressesAndToTheNamesItWasGiven(
            String listeningOn, String host, String origin, boolean answered) throws UnknownHostException {
        ServerProperties server = new ServerProperties();
        server.setAddress(InetAddress.getByName(listeningOn));
        MockHttpServletRequest request = new MockHttpServletRequest();
        request.addHeader("Host", host);
        if (origin != null) {
            request.addHeader("Origin", origin);
        }

        var settings = new AccessSettings(AccessSettings.Auth.AUTO, false, List.of("ai.studio.example"));
        Throwable refusal = catchThrowable(
                () -> new OwnSite(settings, new AccessMode(settings, server, false)).refuseOthers(request));

        assertThat(refusal == null).isEqualTo(answered);
    }

    @Test
    void theHostIsJudgedAsItWasSentWhateverAForwardedHeaderMadeOfIt() {
        var request = new MockHttpServletRequest() {
            @Override
            public String getServerName() {
                return "localhost";
            }
        };
        request.addHeader("Host", "other.example:8080");
        var settings = new AccessSettings(AccessSettings.Auth.AUTO, false, List.of());
        var site = new OwnSite(settings, new AccessMode(settings, new ServerProperties(), false));

        assertThat(catchThrowable(() -> site.refuseOthers(request))).hasMessageContaining("\"other.example\"");
    }
}
