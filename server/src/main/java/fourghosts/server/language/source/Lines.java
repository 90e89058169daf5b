package fourghosts.server.language.source;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Converts offsets to lines and columns from 1, breaking lines as the editor does. */
public final class Lines {
    private final int[] starts;
    private final int length;

    public Lines(String text) {
        length = text.length();
        starts = IntStream.rangeClosed(0, length)
                .filter(at -> startsLine(text, at))
                .toArray();
    }

    private static boolean startsLine(String text, int at) {
        return at == 0 || text.charAt(at - 1) == '\n' || (text.charAt(at - 1) == '\r' && !text.startsWith("\n", at));
    }

    public int line(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    public int column(int offset) {
        return offset - starts[line(offset) - 1] + 1;
    }

    /** Places outside the text give the nearest offset inside it. */
    public int offset(int line, int column) {
        int index = Math.max(0, Math.min(line, starts.length) - 1);
        int last = index + 1 < starts.length ? starts[index + 1] - 1 : length;
        return starts[index] + Math.max(0, Math.min(column - 1, last - starts[index]));
    }
}
