package fourghosts.engine.replay;

import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.KillScreen;
import java.util.ArrayList;
import java.util.List;

/**
 * The maze and the food on it, shaped as the stream's {@code start} and {@code board} carry them.
 *
 * @param maze rows of {@code # - H} and space
 * @param garbled {@code [x, y, byte]} for each tile that the kill screen has drawn over
 */
public record Board(List<String> maze, Food food, List<List<Integer>> garbled) {
    /** Each place is {@code [x, y]}. */
    public record Food(List<List<Integer>> dots, List<List<Integer>> energizers) {}

    /** A game's board as it is now. */
    public static Board of(Game game) {
        Food food = new Food(new ArrayList<>(), new ArrayList<>());
        for (Tile tile : game.food()) {
            (game.cell(tile) == Cell.DOT ? food.dots() : food.energizers()).add(tile.toList());
        }
        KillScreen killScreen = game.killScreen();
        List<KillScreen.Rubbish> rubbish = killScreen == null ? List.of() : killScreen.rubbish();
        return new Board(
                game.maze().rows().stream().map(Board::withoutFood).toList(),
                food,
                rubbish.stream()
                        .map(piece -> List.of(piece.tile().x(), piece.tile().y(), piece.value()))
                        .toList());
    }

    /** A row of a maze with floor in place of its food. */
    public static String withoutFood(String row) {
        char floor = Cell.FLOOR.symbol();
        return row.replace(Cell.DOT.symbol(), floor).replace(Cell.ENERGIZER.symbol(), floor);
    }
}
