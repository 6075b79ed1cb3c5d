package dev.thicket.server.access;

import dev.thicket.server.http.Limits;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.IOException;

/** A request that is refused as soon as its body is known to be too large, whether it gives its length or not. */
final class LimitedRequest extends HttpServletRequestWrapper {
    private final Limits limits;
    private long received;

    LimitedRequest(HttpServletRequest request, Limits limits) {
        super(request);
        this.limits = limits;
        check(request.getContentLengthLong());
    }

    private void check(long length) {
        if (length > limits.requestBody().toBytes()) {
            throw limits.bodyTooLarge();
        }
    }

    @Override
    public ServletInputStream getInputStream() throws IOException {
        ServletInputStream body = super.getInputStream();
        return new ServletInputStream() {
            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = body.read(into, offset, length);
                received += Math.max(count, 0);
                check(received);
                return count;
            }

            @Override
            public boolean isFinished() {
                return body.isFinished();
            }

            @Override
            public boolean isReady() {
                return body.isReady();
            }

            @Override
            public void setReadListener(ReadListener listener) {
                body.setReadListener(listener);
            }
        };
    }
}
