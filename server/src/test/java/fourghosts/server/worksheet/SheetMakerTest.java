package fourghosts.server.worksheet;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.world.GhostStart;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import fourghosts.lessons.Course;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.predict.Ask;
import fourghosts.server.account.Refusal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SheetMakerTest {
    private static final World CLASSIC = WorldReader.read(Map.of());

    private static List<Item> questions(World world, List<Ask> asks, int sheets) {
        var maker = new SheetMaker(world, GhostName.ALL, asks, 1);
        return IntStream.range(0, sheets)
                .mapToObj(maker::draw)
                .flatMap(List::stream)
                .toList();
    }

    @Test
    void noQuestionComesTwiceInAClassAndTheSameSetPrintsTheSame() {
        List<String> prompts = prompts(questions(CLASSIC, SheetMaker.ASKS, 35));
        assertThat(prompts).hasSize(35 * SheetMaker.QUESTIONS).doesNotHaveDuplicates();
        assertThat(prompts(questions(CLASSIC, SheetMaker.ASKS, 35))).isEqualTo(prompts);
    }

    private static List<String> prompts(List<Item> items) {
        return items.stream().map(item -> item.question().prompt()).toList();
    }

    /** Works each answer out from the printed diagram and rules alone, as a learner must. */
    @Test
    void theKeyAgreesWithThePrintedRules() {
        for (Item item : questions(CLASSIC, SheetMaker.ASKS, 100)) {
            World world = item.diagram().world();
            GhostStart ghost = start(world, item.question().ghost());
            assertThat(item.window().contains(ghost.tile())
                            && item.window().contains(world.pac().tile()))
                    .isTrue();
            Tile aim = aim(world, ghost);
            String expected =
                    switch (item.question().ask()) {
                        case GAP -> String.valueOf(gap(ghost.tile(), world.pac().tile()));
                        case AIM -> aim.toString();
                        default -> turn(world, ghost, aim) + ", aim " + aim;
                    };
            assertThat(item.answer()).as(item.question().prompt()).isEqualTo(expected);
        }
    }

    @Test
    void aCorridorHasNoTurnsToAskAboutAndSaysSo() {
        World corridor = WorldReader.read(
                Map.of("maze", List.of("#########", "#.......#", "#########"), "pac", Map.of("x", 1, "y", 1)));
        var maker = new SheetMaker(corridor, GhostName.ALL, List.of(Ask.TURN), 1);
        assertThat(maker.draw(0))
                .hasSize(SheetMaker.QUESTIONS)
                .noneMatch(item -> item.question().ask() == Ask.TURN);
        assertThat(maker.notes()).anyMatch(note -> note.contains("too few junctions"));
    }

    @Test
    void everyLessonsWorldMakesASheetOrSaysWhyNot() {
        long made = Course.builtIn().lessons().stream()
                .filter(SheetMakerTest::makesASheet)
                .count();
        assertThat(made).isGreaterThan(Course.builtIn().lessons().size() * 9L / 10);
    }

    private static boolean makesASheet(Lesson lesson) {
        try {
            return questions(lesson.world(), SheetMaker.ASKS, 2).stream()
                    .noneMatch(item -> item.working().isBlank());
        } catch (Refusal noRoom) {
            return false;
        }
    }

    private static GhostStart start(World world, GhostName name) {
        return world.ghosts().stream()
                .filter(ghost -> ghost.name() == name)
                .findFirst()
                .orElseThrow();
    }

    private static Tile aim(World world, GhostStart ghost) {
        Tile pac = world.pac().tile();
        Direction d = world.pac().facing();
        return switch (ghost.name()) {
            case BLINKY -> pac;
            case PINKY -> new Tile(pac.x() + 4 * d.dx(), pac.y() + 4 * d.dy());
            case INKY -> {
                Tile blinky = world.hasGhost(GhostName.BLINKY)
                        ? start(world, GhostName.BLINKY).tile()
                        : ghost.tile();
                yield new Tile(2 * (pac.x() + 2 * d.dx()) - blinky.x(), 2 * (pac.y() + 2 * d.dy()) - blinky.y());
            }
            case CLYDE -> gap(ghost.tile(), pac) >= 64 ? pac : new Tile(1, 30);
        };
    }

    private static Direction turn(World world, GhostStart ghost, Tile aim) {
        Function<Direction, Tile> next =
                way -> new Tile(ghost.tile().x() + way.dx(), ghost.tile().y() + way.dy());
        return Stream.of(Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT)
                .filter(way -> way != ghost.heading().opposite() && world.maze().isWalkable(next.apply(way)))
                .min(Comparator.comparingInt(way -> gap(next.apply(way), aim)))
                .orElseThrow();
    }

    private static int gap(Tile a, Tile b) {
        return (a.x() - b.x()) * (a.x() - b.x()) + (a.y() - b.y()) * (a.y() - b.y());
    }
}
