package fourghosts.server.variant;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.Tile;
import fourghosts.engine.design.MazeGenerator;
import fourghosts.engine.goal.Progress;
import fourghosts.engine.maze.Maze;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.source.YamlText;
import fourghosts.server.exercise.Exercise;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariantMakerTest {
    static Lesson lesson(World world, String settings, String solution, String starter) {
        return Lesson.read(
                "test",
                Exercise.CHAPTER,
                Map.of(
                        "lesson.yaml", YamlText.write(Map.of("world", world.toMap())) + "title: Test\n" + settings,
                        "solution.js", solution,
                        "starter.js", starter));
    }

    private static List<Variant> forAClass(Lesson lesson, int size) {
        var maker = new VariantMaker(lesson);
        List<Variant> variants = new ArrayList<>();
        for (int learner = 0; learner < size; learner++) {
            variants.add(maker.make(learner, variants, null).orElseThrow());
        }
        return variants;
    }

    private static boolean passes(Variant route, Lesson own) {
        return Progress.of(own.gameGoal(), new Replay(own.world(), Recording.of(route.moves())))
                .isMet();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            classic   | classroom | [{reach: [21, 5]}, free]
            classic   | arcade    | [{end: [6, 29]}, free]
            classic   | classroom | [{dots: 20}, {avoid: [[12, 23]]}, free]
            classic   | classroom | [{visit: [[6, 5], [21, 5]], inOrder: true}, free]
            ARCADE    | classroom | [clear]
            LABYRINTH | classroom | [{reach: [9, 7]}]
            """)
    void eachOfAClassPassesWithTheirOwnRouteOfMatchedLengthAndWithNobodyElses(String maze, String rules, String goal) {
        World world = maze.equals("classic")
                ? WorldReader.read(Map.of("rules", rules))
                : MazeGenerator.generate(MazeGenerator.Style.valueOf(maze), 19, 15, 3);
        Lesson lesson = lesson(world, "goal: " + goal, "", "");
        List<Variant> variants = forAClass(lesson, 35);

        for (Variant variant : variants) {
            Lesson own = variant.of(lesson);
            assertThat(variants).filteredOn(route -> passes(route, own)).containsExactly(variant);
        }
        var lengths =
                variants.stream().mapToInt(variant -> variant.moves().size()).summaryStatistics();
        assertThat(lengths.getMax()).isLessThanOrEqualTo(lengths.getMin() * 115 / 85);
    }

    @Test
    void theSameClassGetsTheSameVariants() {
        Lesson lesson = lesson(World.classic(), "goal: [{reach: [21, 5]}, free]", "", "");

        assertThat(forAClass(lesson, 5)).isEqualTo(forAClass(lesson, 5));
    }

    @Test
    void aTinyMazeSharesItsFewWorldsEvenly() {
        World hall = World.on(Maze.of(List.of("######", "#    #", "######")), new Tile(1, 1), List.of());
        Lesson lesson = lesson(hall, "goal: [{reach: [4, 1]}]", "", "");
        List<Variant> variants = forAClass(lesson, 12);

        assertThat(variants).allMatch(variant -> passes(variant, variant.of(lesson)));
        var holders = variants.stream()
                .mapToInt(each -> Collections.frequency(variants, each))
                .summaryStatistics();
        assertThat(holders.getMax()).isLessThan(12).isLessThanOrEqualTo(holders.getMin() + 1);
    }

    @Test
    void aStarterKeepsItsKindsOfBlank() {
        Lesson lesson =
                lesson(World.classic(), "goal: [clear]", "left(3) up(2)", "// Fill these in.\n????(3) up(????)");

        assertThat(Starters.following(lesson, "down(1);\nright(7);\nup(4);\n"))
                .isEqualTo("// Fill these in.\n????(1);\nright(????);\nup(4);\n");
    }
}
