package fourghosts.server.sandbox.protocol;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Carries messages over a pair of buffered streams: a signal, a flag, a length and the body. */
public final class Pipe {
    private static final int LONGEST_BODY = 64 << 20;
    private static final Message.Signal[] SIGNALS = Message.Signal.values();

    private final DataInputStream in;
    private final DataOutputStream out;

    public Pipe(InputStream in, OutputStream out) {
        this.in = new DataInputStream(in);
        this.out = new DataOutputStream(out);
    }

    public void send(Message message) throws IOException {
        out.writeByte(message.signal().ordinal());
        out.writeBoolean(message.last());
        out.writeInt(message.body().length);
        out.write(message.body());
        out.flush();
    }

    /** Blocks for the next message; throws once the other end has gone. */
    public Message receive() throws IOException {
        int signal = in.readUnsignedByte();
        boolean last = in.readBoolean();
        int length = in.readInt();
        if (signal >= SIGNALS.length || length < 0 || length > LONGEST_BODY) {
            throw new IOException("The other end of the pipe is not speaking the protocol");
        }
        byte[] body = new byte[length];
        in.readFully(body);
        return new Message(SIGNALS[signal], body, last);
    }
}
