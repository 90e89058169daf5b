package fourghosts.engine.codec;

import fourghosts.engine.GhostName;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.rules.Rules;
import fourghosts.engine.world.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * Compact bytes for worlds, recordings and whole replays, stamped with the rules' version. Every
 * decoder is safe on untrusted bytes: it returns a valid value or throws {@link CodecException}.
 */
public final class Codec {
    /** What a replay may inflate to: more than any run within the limits, or a perfect game. */
    public static final int MAX_REPLAY_BYTES = 2_000_000;

    private Codec() {}

    /** Not compressed: for passing between processes. */
    public static byte[] encode(World world) {
        return write(out -> WorldBytes.write(out, world));
    }

    /** Not compressed: for passing between processes. */
    public static byte[] encode(Recording recording) {
        return write(out -> RecordingBytes.write(out, recording));
    }

    /** Compressed, with its world and secret ghosts: for storing, and for a browser to hand back. */
    public static byte[] encode(Replay replay) {
        return deflate(write(out -> {
            WorldBytes.write(out, replay.world());
            RecordingBytes.write(out, replay.recording());
            for (GhostName ghost : GhostName.ALL) {
                out.unsigned(replay.secretGhosts().contains(ghost) ? 1 : 0);
            }
            out.unsigned(replay.isPadded() ? 1 : 0);
        }));
    }

    public static World decodeWorld(byte[] bytes) {
        return read(bytes, WorldBytes::read);
    }

    public static Recording decodeRecording(byte[] bytes) {
        return read(bytes, RecordingBytes::read);
    }

    public static Replay decodeReplay(byte[] bytes) {
        return read(inflate(bytes), in -> {
            World world = WorldBytes.read(in);
            Recording recording = RecordingBytes.read(in);
            Set<GhostName> secret = EnumSet.noneOf(GhostName.class);
            for (GhostName ghost : GhostName.ALL) {
                if (in.upTo(1) == 1) {
                    secret.add(ghost);
                }
            }
            return new Replay(world, recording, secret, in.upTo(1) == 1);
        });
    }

    /** A replay as one URL-safe string. */
    public static String toText(Replay replay) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(encode(replay));
    }

    public static Replay fromText(String text) {
        byte[] bytes;
        try {
            bytes = Base64.getUrlDecoder().decode(text);
        } catch (IllegalArgumentException e) {
            throw new CodecException("This is not a recording.", e);
        }
        return decodeReplay(bytes);
    }

    private static byte[] write(Consumer<ByteSink> body) {
        ByteSink out = new ByteSink();
        out.unsigned(Rules.VERSION);
        body.accept(out);
        return out.toBytes();
    }

    private static <T> T read(byte[] bytes, Function<ByteSource, T> body) {
        ByteSource in = new ByteSource(bytes);
        if (in.unsigned() != Rules.VERSION) {
            throw new CodecException("This recording was made under rules that this release lacks.");
        }
        T value = body.apply(in);
        in.expectEnd();
        return value;
    }

    private static byte[] deflate(byte[] plain) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    private static byte[] inflate(byte[] packed) {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            byte[] plain = in.readNBytes(MAX_REPLAY_BYTES + 1);
            if (plain.length > MAX_REPLAY_BYTES) {
                throw new CodecException("This recording is larger than " + MAX_REPLAY_BYTES + " bytes.");
            }
            return plain;
        } catch (IOException e) {
            throw new CodecException("This recording is damaged.", e);
        }
    }
}
