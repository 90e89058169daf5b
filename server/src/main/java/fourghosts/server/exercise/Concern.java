package fourghosts.server.exercise;

import fourghosts.engine.Tile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that the builder tells the author.
 *
 * @param blocking whether the exercise cannot be assigned until it is mended
 * @param tiles the places on the maze that it is about, as {@code [x, y]}
 * @param key the key of lesson.yaml, or else the file, that it is about, if one is known
 */
record Concern(
        String message,
        boolean blocking,
        List<List<Integer>> tiles,
        @Nullable String key) {

    static Concern fault(String message, @Nullable String key) {
        return new Concern(message, true, List.of(), key);
    }

    static Concern at(List<Tile> tiles, String message, boolean blocking) {
        return new Concern(message, blocking, tiles.stream().map(Tile::toList).toList(), null);
    }
}
