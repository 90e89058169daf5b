package fourghosts.server.sandbox.worker;

import fourghosts.server.language.ScriptReader;
import fourghosts.server.sandbox.commands.Commands;
import fourghosts.server.sandbox.commands.LessonScriptException;
import fourghosts.server.sandbox.js.Halt;
import fourghosts.server.sandbox.js.Interpreter;
import fourghosts.server.sandbox.protocol.Message;
import fourghosts.server.sandbox.protocol.Order;
import fourghosts.server.sandbox.protocol.OrderCodec;
import fourghosts.server.sandbox.protocol.Pipe;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** Reads an order, plays it and replies, over and over, all on the guest thread. */
final class Worker {
    private static final Duration LULL = Duration.ofMillis(250);

    /** Drills wait this long, since the server may be starting too and needs the cores. */
    private static final Duration HEAD_START = Duration.ofMillis(2500);

    private final Pipe pipe;
    private final int drills;
    private final ScriptReader reader = new ScriptReader(Commands.forReader());
    private final Interpreter interpreter;
    private final Watchdog watchdog;
    private volatile long lastJobAt = System.nanoTime() + HEAD_START.toNanos();

    Worker(Pipe pipe, int drills) {
        this.pipe = pipe;
        this.drills = drills;
        // Starting is mostly loading classes, so another core loads the reader's and the game's.
        var unused = CompletableFuture.runAsync(() -> WarmUp.loadAllButInterpreter(reader));
        interpreter = new Interpreter(Commands.names());
        watchdog = Watchdog.start(pipe, interpreter);
    }

    void serve() {
        try {
            if (drills > 0) {
                WarmUp.essentials(reader, interpreter);
            }
            interpreter.prepare();
            pipe.send(Message.of(Message.Signal.READY));
            if (drills > 0) {
                new Thread(() -> WarmUp.drill(reader, drills, this::awaitLull), "drill").start();
            }
            while (true) {
                Message reply = afterTidyingUp(play(pipe.receive()));
                pipe.send(reply);
                lastJobAt = System.nanoTime();
                if (reply.last()) {
                    break;
                }
                interpreter.prepare();
            }
        } catch (IOException serverHasGone) {
            // There is nobody left to tell.
        }
        WorkerMain.exit();
    }

    /** Drills give way to real jobs, which warm the worker as well. */
    private void awaitLull() {
        while (watchdog.isWatching() || System.nanoTime() - lastJobAt < LULL.toNanos()) {
            LockSupport.parkNanos(LULL.toNanos());
        }
    }

    private Message play(Message request) {
        try {
            Order order = OrderCodec.decode(request.body());
            var job = new Job(order.job(), reader, interpreter);
            interpreter.meter().fill(order.statements(), Order.SMALL_BUDGET, watchdog::outgrown);
            watchdog.watch(job, order.cpu());
            try {
                return job.play();
            } catch (RuntimeException | Error e) {
                if (!FullHeap.caused(e)) {
                    throw e;
                }
                return job.abandon(Halt.Reason.MEMORY).asLast();
            } finally {
                watchdog.rest();
            }
        } catch (LessonScriptException e) {
            return Message.of(Message.Signal.BAD_JOB, String.valueOf(e.getMessage()));
        } catch (RuntimeException | LinkageError | AssertionError | VirtualMachineError e) {
            // Only the class and the place: the message could quote a learner's code.
            StackTraceElement[] stack = e.getStackTrace();
            String what = e.getClass().getName() + (stack.length == 0 ? "" : " at " + stack[0]);
            return Message.of(Message.Signal.BROKEN, what).asLast();
        }
    }

    /** Marks the reply as the last if the job has left this worker too big to keep. */
    private Message afterTidyingUp(Message reply) {
        boolean fit = Footprint.shrinkHeap() && !(watchdog.sawAHeavyJob() && Footprint.isBloated());
        return fit ? reply : reply.asLast();
    }
}
