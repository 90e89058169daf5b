package fourghosts.server.sandbox.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link BodyWriter} wrote. Damage ends in an unchecked exception. */
final class BodyReader {
    private final ByteBuffer buffer;

    BodyReader(byte[] body) {
        buffer = ByteBuffer.wrap(body);
    }

    long number() {
        return buffer.getLong();
    }

    int smallNumber() {
        return Math.toIntExact(number());
    }

    boolean flag() {
        return buffer.get() != 0;
    }

    byte[] bytes() {
        byte[] bytes = new byte[count()];
        buffer.get(bytes);
        return bytes;
    }

    String text() {
        return new String(bytes(), UTF_8);
    }

    <E extends Enum<E>> E name(Class<E> type) {
        return Enum.valueOf(type, text());
    }

    <T> List<T> each(Supplier<T> readOne) {
        List<T> items = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
            items.add(readOne.get());
        }
        return items;
    }

    <T> @Nullable T optional(Supplier<T> read) {
        return flag() ? read.get() : null;
    }

    private int count() {
        return Objects.checkIndex(smallNumber(), buffer.remaining() + 1);
    }
}
