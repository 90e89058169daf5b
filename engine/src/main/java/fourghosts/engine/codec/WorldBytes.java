package fourghosts.engine.codec;

import fourghosts.engine.WorldException;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A world as its map, so that {@link WorldReader} checks whatever is read back. */
final class WorldBytes {
    private static final int FALSE = 0;
    private static final int TRUE = 1;

    /** Every number in a world is a whole number of quarters. */
    private static final int QUARTERS = 2;

    private static final int TEXT = 3;
    private static final int LIST = 4;
    private static final int MAP = 5;
    private static final int DEEPEST = 3;
    private static final int MOST_ITEMS = 64;

    private WorldBytes() {}

    static void write(ByteSink out, World world) {
        writeValue(out, world.toMap());
    }

    static World read(ByteSource in) {
        try {
            return WorldReader.read(readValue(in, 0));
        } catch (WorldException e) {
            throw new CodecException("This recording's world is damaged.", e);
        }
    }

    private static void writeValue(ByteSink out, Object value) {
        if (value instanceof Boolean flag) {
            out.unsigned(flag ? TRUE : FALSE);
        } else if (value instanceof Number number) {
            out.unsigned(QUARTERS);
            out.signed(Math.round(number.doubleValue() * 4));
        } else if (value instanceof List<?> list) {
            out.unsigned(LIST);
            out.unsigned(list.size());
            list.forEach(item -> writeValue(out, item));
        } else if (value instanceof Map<?, ?> map) {
            out.unsigned(MAP);
            out.unsigned(map.size());
            map.forEach((key, item) -> {
                out.text(key.toString());
                writeValue(out, item);
            });
        } else {
            out.unsigned(TEXT);
            out.text(value.toString());
        }
    }

    private static Object readValue(ByteSource in, int depth) {
        int tag = in.upTo(depth < DEEPEST ? MAP : TEXT);
        return switch (tag) {
            case FALSE, TRUE -> tag == TRUE;
            case QUARTERS -> (double) in.signed() / 4;
            case TEXT -> in.text();
            case LIST -> {
                List<Object> list = new ArrayList<>();
                for (int left = in.upTo(MOST_ITEMS); left > 0; left--) {
                    list.add(readValue(in, depth + 1));
                }
                yield list;
            }
            default -> {
                Map<String, Object> map = new HashMap<>();
                for (int left = in.upTo(MOST_ITEMS); left > 0; left--) {
                    map.put(in.text(), readValue(in, depth + 1));
                }
                yield map;
            }
        };
    }
}
