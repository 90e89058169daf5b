package fourghosts.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import fourghosts.engine.Move;
import fourghosts.engine.WorldException;
import fourghosts.engine.codec.Codec;
import fourghosts.engine.design.MazeFile;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Jazzer target: any input is refused briefly, or gives a world that plays and is stored. */
public final class WorldReaderFuzzer {
    private static final List<String> KEYS = List.of(
            "rules",
            "maze",
            "pac",
            "ghosts",
            "schedule",
            "level",
            "levels",
            "lives",
            "killScreen",
            "seed",
            "minSeconds",
            "name",
            "x",
            "y",
            "facing",
            "heading",
            "release");
    private static final List<String> WORDS =
            List.of("arcade", "sequel", "classic", "garden", "loop", "blinky", "pinky", "inky", "clyde", "up", "right");

    private WorldReaderFuzzer() {}

    public static void fuzzerTestOneInput(FuzzedDataProvider data) {
        World world;
        try {
            world = data.consumeInt(0, 7) == 7
                    ? MazeFile.read(data.consumeString(200))
                    : WorldReader.read(map(data, 0));
        } catch (WorldException refusal) {
            assertThat(refusal.getMessage()).hasSizeLessThan(300);
            return;
        }
        assertThat(Codec.decodeWorld(Codec.encode(world))).isEqualTo(world);
        Recording.Builder moves = Recording.builder();
        while (data.remainingBytes() > 0 && moves.ticks() < 100) {
            moves.move(data.pickValue(Move.ALL), 1);
        }
        Replay replay = new Replay(world, moves.build()).cutShort();
        assertThat(replay.explain(replay.end().tick(), 1)).hasSize(1);
        assertThat(replay.frames()).isNotEmpty();
    }

    private static Map<String, @Nullable Object> map(FuzzedDataProvider data, int depth) {
        Map<String, @Nullable Object> map = new HashMap<>();
        for (int left = data.consumeInt(0, 6); left > 0; left--) {
            map.put(data.pickValue(KEYS), value(data, depth + 1));
        }
        return map;
    }

    private static @Nullable Object value(FuzzedDataProvider data, int depth) {
        return switch (data.consumeInt(0, depth < 3 ? 9 : 6)) {
            case 0 -> data.consumeInt(0, 5);
            case 1 -> data.pickValue(WORDS);
            case 2 -> data.consumeInt(-1, 260);
            case 3 -> data.consumeDouble();
            case 4 -> data.consumeString(8);
            case 5 -> data.consumeBoolean();
            case 6 -> null;
            case 7 -> rows(data);
            case 8 -> map(data, depth);
            default ->
                IntStream.range(0, data.consumeInt(0, 5))
                        .mapToObj(i -> value(data, depth + 1))
                        .toList();
        };
    }

    private static List<String> rows(FuzzedDataProvider data) {
        int width = data.consumeInt(1, 6);
        Supplier<String> cell =
                () -> String.valueOf(data.pickValue(Cell.values()).symbol());
        return Stream.generate(() -> Stream.generate(cell).limit(width).collect(Collectors.joining()))
                .limit(data.consumeInt(1, 6))
                .toList();
    }
}
