package fourghosts.server.sandbox.worker;

import fourghosts.server.sandbox.protocol.Pipe;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.time.Duration;

/** The entry point of a worker JVM. It lives for as long as its standard input stays open. */
public final class WorkerMain {
    /** Room for the deepest call that a script may make. Only the part it uses takes memory. */
    private static final long STACK_BYTES = 48L << 20;

    private static final Duration SHUTDOWN_GRACE = Duration.ofSeconds(10);

    private WorkerMain() {}

    /** The one argument is the rounds of warm-up to do; with 0 there is none. */
    public static void main(String[] args) {
        var pipe = new Pipe(System.in, new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        System.setOut(System.err);
        Thread.setDefaultUncaughtExceptionHandler(WorkerMain::crash);
        int drills = Integer.parseInt(args[0]);
        var guest = new Thread(null, () -> new Worker(pipe, drills).serve(), "guest", STACK_BYTES);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> linger(guest)));
        guest.start();
    }

    /** Ends at once, whatever the guest thread is doing. */
    static void exit() {
        Runtime.getRuntime().halt(0);
    }

    private static void crash(Thread thread, Throwable cause) {
        try {
            System.err.println("A script worker failed in its " + thread.getName() + " thread: " + cause);
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Ctrl+C reaches the workers too, but the server still needs them for the runs in flight. */
    private static void linger(Thread guest) {
        try {
            guest.join(SHUTDOWN_GRACE.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
