package fourghosts.server.run;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import fourghosts.engine.replay.Frame;
import fourghosts.engine.replay.Playhead;
import fourghosts.server.http.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** A run's NDJSON, a few hundred frames at a time, so that a long game is never held whole in memory. */
final class StreamSlices implements AutoCloseable {
    private static final int FRAMES_PER_SLICE = 700;
    private static final ObjectWriter WRITER = Json.MAPPER
            .copy()
            .addMixIn(Frame.class, SparseFrame.class)
            .writer()
            .without(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);

    interface SparseFrame {
        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<String> output();

        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<Frame.MarkView> marks();
    }

    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, 8192, true);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }

    private final Run run;
    private final Playhead head;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream(1 << 14);
    private final JsonGenerator json;

    StreamSlices(Run run, boolean gzip) throws IOException {
        this.run = run;
        head = run.replay().start();
        json = WRITER.createGenerator(gzip ? new QuickGzip(bytes) : bytes).setRootValueSeparator(null);
        line(Messages.start(run, head));
        line(Messages.frame(head));
    }

    boolean hasMore() {
        return !json.isClosed();
    }

    byte[] next() {
        try {
            for (int i = 0; i < FRAMES_PER_SLICE && head.advance(); i++) {
                line(Messages.frame(head));
                if (head.hasNewBoard()) {
                    line(Messages.board(head));
                }
            }
            if (head.isAtEnd()) {
                line(Messages.end(run));
                json.close();
            } else {
                json.flush();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        byte[] slice = bytes.toByteArray();
        bytes.reset();
        return slice;
    }

    private void line(Object message) throws IOException {
        WRITER.writeValue(json, message);
        json.writeRaw('\n');
    }

    @Override
    public void close() throws IOException {
        json.close();
    }
}
