package dev.thicket.server.access;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Collections;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.RemoteIpValve;
import org.apache.catalina.valves.ValveBase;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** With no login, notices requests that came through a proxy. With one, believes a proxy on this machine about its clients. */
@Component
class Proxies implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    private static final String SIGN = Proxies.class.getName();
    private static final Pattern HEADERS = Pattern.compile("(?i)Forwarded|X-Forwarded-.*|X-Real-IP|Via");

    private final boolean loginRequired;
    private final boolean strategyIsSet;

    Proxies(AccessMode mode, Environment settings) {
        loginRequired = mode.loginRequired();
        strategyIsSet = settings.containsProperty("server.forward-headers-strategy")
                || settings.containsProperty("server.request.header.forwarded.strategy");
    }

    /** What shows that the request came through a proxy, in words. */
    static Optional<String> signIn(HttpServletRequest request) {
        return Optional.ofNullable((String) request.getAttribute(SIGN));
    }

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        if (!loginRequired) {
            // Spring Boot's own valve would come first, and remove the headers that it has read.
            factory.setForwardedRequestHeaders(null);
            factory.setRemoteIp(null);
            factory.addEngineValves(new SignValve());
        } else if (!strategyIsSet) {
            var local = new RemoteIpValve();
            local.setInternalProxies("127.0.0.0/8,::1/128");
            local.setPortHeader("X-Forwarded-Port");
            factory.addEngineValves(local);
        }
    }

    private static final class SignValve extends ValveBase {
        SignValve() {
            super(true);
        }

        @Override
        public void invoke(Request request, Response response) throws IOException, ServletException {
            Collections.list(request.getHeaderNames()).stream()
                    .filter(HEADERS.asMatchPredicate())
                    .findFirst()
                    .map(header -> "it has the header " + header)
                    // An nginx with nothing but proxy_pass adds no header, and shows only by this.
                    .or(() -> Optional.ofNullable(request.getProtocol())
                            .filter("HTTP/1.0"::equals)
                            .map(old -> "it is in " + old))
                    .ifPresent(sign -> request.setAttribute(SIGN, sign));
            getNext().invoke(request, response);
        }
    }
}
