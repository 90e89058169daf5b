package fourghosts.server.sandbox;

import fourghosts.server.sandbox.protocol.Message;
import fourghosts.server.sandbox.protocol.Pipe;
import java.io.IOException;
import java.time.Duration;

/** The server's end of one worker JVM. One thread talks to it at a time. */
final class WorkerProcess {
    private static final Duration START_PATIENCE = Duration.ofMinutes(2);
    private static final Duration REPLY_PATIENCE = Duration.ofSeconds(20);

    private final Process process;
    private final Pipe pipe;
    private volatile boolean replyDue;
    private volatile long replyDeadline;

    WorkerProcess(Process process) {
        this.process = process;
        this.pipe = new Pipe(process.getInputStream(), process.getOutputStream());
    }

    void awaitReady() throws IOException {
        expectReply(START_PATIENCE);
        if (pipe.receive().signal() != Message.Signal.READY) {
            throw new IOException("The worker did not say that it was ready");
        }
        replyDue = false;
    }

    Message ask(Message message) throws IOException {
        expectReply(REPLY_PATIENCE);
        pipe.send(message);
        Message reply = pipe.receive();
        replyDue = false;
        return reply;
    }

    /** A working worker checks in many times a second, so one that is silent has hung. */
    void killIfSilent() {
        if (replyDue && System.nanoTime() - replyDeadline > 0) {
            kill();
        }
    }

    void kill() {
        process.destroyForcibly();
    }

    ProcessHandle handle() {
        return process.toHandle();
    }

    private void expectReply(Duration patience) {
        replyDeadline = System.nanoTime() + patience.toNanos();
        replyDue = true;
    }
}
