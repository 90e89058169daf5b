package fourghosts.engine.maze;

import fourghosts.engine.Tile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A maze's food, numbered in reading order so that a game can keep one bit for each piece. */
public final class Larder {
    public static final int NOTHING = -1;

    private final short[] numbers;
    private final List<Tile> tiles;
    private final long[] energizers;

    Larder(Maze maze) {
        numbers = new short[maze.indexLimit()];
        List<Tile> found = new ArrayList<>();
        BitSet strong = new BitSet();
        for (int tile = 0; tile < numbers.length; tile++) {
            Cell cell = maze.cell(tile);
            numbers[tile] = (short) (cell.isFood() ? found.size() : NOTHING);
            if (cell.isFood()) {
                strong.set(found.size(), cell == Cell.ENERGIZER);
                found.add(Tile.at(tile));
            }
        }
        tiles = List.copyOf(found);
        energizers = strong.toLongArray();
    }

    /** Dots and energizers together. */
    public int count() {
        return tiles.size();
    }

    /** The place of each piece, by number. */
    public List<Tile> tiles() {
        return tiles;
    }

    /** The number of the food on the tile with this index, or {@link #NOTHING}. */
    public int numberAt(int tile) {
        return numbers[tile];
    }

    /** A bit for each energizer among the 64 pieces numbered from {@code 64 * word}. */
    public long energizerBits(int word) {
        return word < energizers.length ? energizers[word] : 0;
    }
}
