package fourghosts.server.sandbox.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds the body of a message, for a {@link BodyReader}. */
final class BodyWriter {
    private ByteBuffer buffer = ByteBuffer.allocate(1024);

    void number(long number) {
        room(Long.BYTES).putLong(number);
    }

    void flag(boolean flag) {
        room(1).put((byte) (flag ? 1 : 0));
    }

    void bytes(byte[] bytes) {
        number(bytes.length);
        room(bytes.length).put(bytes);
    }

    void text(String text) {
        bytes(text.getBytes(UTF_8));
    }

    void name(Enum<?> constant) {
        text(constant.name());
    }

    <T> void each(Collection<T> items, Consumer<T> writeOne) {
        number(items.size());
        items.forEach(writeOne);
    }

    <T> void optional(@Nullable T value, Consumer<T> write) {
        flag(value != null);
        if (value != null) {
            write.accept(value);
        }
    }

    byte[] toBytes() {
        return Arrays.copyOf(buffer.array(), buffer.position());
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            buffer = ByteBuffer.allocate(2 * (buffer.position() + bytes)).put(buffer.flip());
        }
        return buffer;
    }
}
