package fourghosts.server.sandbox.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

/** One thing said between the server and a worker. They speak strictly in turns. */
public final class Message {
    private final Signal signal;
    private final byte[] body;
    private final boolean last;

    /** What a message means. */
    public enum Signal {
        /** Worker, once: send me jobs. */
        READY,
        /** Server: here is an {@link Order}. */
        PLAY,
        /** Worker: the job has outgrown the small budget and is still going. */
        CHECK_IN,
        /** Server, to a check-in. */
        GO_ON,
        /** Server, to a check-in: drop the job. */
        STOP,
        /** Worker: the job is dropped. */
        STOPPED,
        /** Worker: here is what the script did. */
        RESULT,
        /** Worker: the job is at fault, though not its script; the text says how. */
        BAD_JOB,
        /** Worker: something is wrong with me; the text says what. */
        BROKEN
    }

    public Message(Signal signal, byte[] body) {
        this(signal, body, false);
    }

    Message(Signal signal, byte[] body, boolean last) {
        this.signal = signal;
        this.body = body;
        this.last = last;
    }

    public static Message of(Signal signal) {
        return new Message(signal, new byte[0]);
    }

    public static Message of(Signal signal, String text) {
        return new Message(signal, text.getBytes(UTF_8));
    }

    /** The same message from a worker that can take no more jobs. */
    public Message asLast() {
        return new Message(signal, body, true);
    }

    public Signal signal() {
        return signal;
    }

    public byte[] body() {
        return body;
    }

    public String text() {
        return new String(body, UTF_8);
    }

    public boolean last() {
        return last;
    }
}
