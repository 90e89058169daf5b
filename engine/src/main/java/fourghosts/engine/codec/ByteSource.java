package fourghosts.engine.codec;

import java.nio.charset.StandardCharsets;

/** Reads what a {@link ByteSink} wrote, trusting none of it. */
final class ByteSource {
    private final byte[] bytes;
    private int position;

    ByteSource(byte[] bytes) {
        this.bytes = bytes;
    }

    long unsigned() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE && position < bytes.length; shift += 7) {
            byte next = bytes[position++];
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw CodecException.damaged();
    }

    long signed() {
        long value = unsigned();
        return value >>> 1 ^ -(value & 1);
    }

    int upTo(int most) {
        long value = unsigned();
        if (value < 0 || value > most) {
            throw CodecException.damaged();
        }
        return (int) value;
    }

    /** A count of things that follow. Each takes a byte at least, which bounds what is allocated. */
    int count() {
        int count = upTo(Integer.MAX_VALUE);
        if (count > bytes.length - position) {
            throw CodecException.damaged();
        }
        return count;
    }

    String text() {
        int length = count();
        position += length;
        return new String(bytes, position - length, length, StandardCharsets.UTF_8);
    }

    void expectEnd() {
        if (position != bytes.length) {
            throw CodecException.damaged();
        }
    }
}
