package dev.thicket.server.simulation.run;

import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicInteger;

/** Background threads. Shut them down without interrupting: an interrupt in the midst of a write closes H2's file. */
public final class Threads {
    /** Room for the deepest expression in the deepest tree. Only what is used is ever committed. */
    private static final long STACK_BYTES = 16 << 20;

    private Threads() {}

    /** A pool that quietly drops the work it is given once it has been shut down. */
    public static ScheduledExecutorService scheduled(String name, int count) {
        var made = new AtomicInteger();
        ThreadFactory factory = work -> {
            var thread = new Thread(null, work, name + made.incrementAndGet(), STACK_BYTES);
            thread.setDaemon(true);
            return thread;
        };
        var pool = new ScheduledThreadPoolExecutor(count, factory, new ThreadPoolExecutor.DiscardPolicy());
        pool.setRemoveOnCancelPolicy(true);
        pool.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        return pool;
    }
}
