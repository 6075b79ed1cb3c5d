package dev.thicket.server.http;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.coyote.ProtocolHandler;
import org.apache.tomcat.util.threads.TaskQueue;
import org.apache.tomcat.util.threads.ThreadPoolExecutor;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.boot.tomcat.TomcatProtocolHandlerCustomizer;
import org.springframework.boot.tomcat.autoconfigure.TomcatServerProperties;
import org.springframework.stereotype.Component;

/** Tomcat's usual pool, but with stacks deep enough to read and compile a document that is nested to the limit. */
@Component
class RequestThreads implements TomcatProtocolHandlerCustomizer<ProtocolHandler>, DisposableBean {
    /** It is address space, and takes memory only as far as it is used. */
    private static final long STACK_BYTES = 16L << 20;

    private final AtomicInteger started = new AtomicInteger();
    private final ThreadPoolExecutor pool;

    RequestThreads(TomcatServerProperties tomcat) {
        TaskQueue waiting = new TaskQueue();
        pool = new ThreadPoolExecutor(
                tomcat.getThreads().getMinSpare(),
                tomcat.getThreads().getMax(),
                1,
                TimeUnit.MINUTES,
                waiting,
                this::newThread);
        waiting.setParent(pool);
    }

    @Override
    public void customize(ProtocolHandler handler) {
        handler.setExecutor(pool);
    }

    @Override
    public void destroy() {
        pool.shutdown();
    }

    private Thread newThread(Runnable work) {
        Thread thread = new Thread(null, work, "request-" + started.incrementAndGet(), STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }
}
