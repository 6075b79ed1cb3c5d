package dev.thicket.server.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;

class AccessModeTest {
    @ParameterizedTest
    @CsvSource({
        "127.0.0.1, AUTO, false",
        "::1, AUTO, false",
        "127.0.0.1, REQUIRED, true",
        "0.0.0.0, AUTO, true",
        "::, AUTO, true",
        "192.0.2.7, AUTO, true",
        ", AUTO, true"
    })
    void onlyLoopbackGoesWithoutALogin(String address, AccessSettings.Auth auth, boolean required)
            throws UnknownHostException {
        var server = new ServerProperties();
        server.setAddress(address == null ? null : InetAddress.getByName(address));

        assertThat(new AccessMode(new AccessSettings(auth, false, List.of()), server, false).loginRequired())
                .isEqualTo(required);
    }

    @Test
    void aNameOfItsOwnOrAnAccountTurnsTheLoginOn() {
        var server = new ServerProperties();
        server.setAddress(InetAddress.getLoopbackAddress());
        var named = new AccessSettings(AccessSettings.Auth.AUTO, false, List.of("ai.studio.example"));
        var plain = new AccessSettings(AccessSettings.Auth.AUTO, false, List.of());

        assertThat(new AccessMode(named, server, false).loginRequired()).isTrue();
        assertThat(new AccessMode(plain, server, true).loginRequired()).isTrue();
    }
}
