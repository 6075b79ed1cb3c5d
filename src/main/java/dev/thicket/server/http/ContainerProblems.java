package dev.thicket.server.http;

import java.io.IOException;
import java.io.Writer;
import java.util.Objects;
import org.apache.catalina.Container;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.apache.tomcat.util.buf.EncodedSolidusHandling;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Has Tomcat answer with a problem, not a web page, when it refuses a request before any route sees it. */
@Component
class ContainerProblems implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        // Generated clients write the slashes in a document's name as %2F.
        factory.addConnectorCustomizers(
                connector -> connector.setEncodedSolidusHandling(EncodedSolidusHandling.PASS_THROUGH.getValue()));
        factory.addContextCustomizers(context -> {
            Container host = context.getParent();
            // The last valve added reports first, and an error is reported only once.
            host.getPipeline().addValve(new ProblemValve());
        });
    }

    private static final class ProblemValve extends ErrorReportValve {
        @Override
        protected void report(Request request, Response response, @Nullable Throwable failure) {
            if (response.getStatus() < 400 || response.getContentWritten() > 0 || !response.setErrorReported()) {
                return;
            }
            HttpStatus status =
                    Objects.requireNonNullElse(HttpStatus.resolve(response.getStatus()), HttpStatus.BAD_REQUEST);
            String detail = status == HttpStatus.BAD_REQUEST
                    ? "The request's URL or headers are malformed or too long. Percent-encode special characters as UTF-8, and separate folders with /."
                    : status.getReasonPhrase() + ".";
            response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
            try {
                Writer writer = response.getReporter();
                if (writer != null) {
                    writer.write(JsonMapper.shared().writeValueAsString(new Problem(status, detail).body()));
                    response.finishResponse();
                }
            } catch (IOException gone) {
                getContainer().getLogger().debug("The client left before its answer", gone);
            }
        }
    }
}
