package fourghosts.lessons.world;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.GhostName;
import fourghosts.engine.game.Game;
import fourghosts.engine.rules.Rules;
import fourghosts.engine.world.World;
import fourghosts.lessons.Lessons;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorldsTest {
    @ParameterizedTest
    @ValueSource(strings = {"hall", "ring", "stairs", "room", "corridor", "labyrinth", "arcade"})
    void generatedMazesDifferStayTheSameAndCanBeCleared(String style) {
        String yaml = "world: {ghosts: [pinky]}\nhidden: {count: 12, maze: {style: %s, width: 13..25, height: 11..21}}"
                .formatted(style);
        List<World> worlds = hidden(yaml);
        assertThat(worlds).hasSize(12).isEqualTo(hidden(yaml));
        assertThat(worlds.stream().map(World::maze).distinct().count()).isGreaterThan(5);
        for (World world : worlds) {
            assertThat(Cast.of(world)).containsExactly(GhostName.PINKY);
            assertThat(new Game(world).food())
                    .isNotEmpty()
                    .allMatch(dot -> world.maze().steps(world.pac().tile(), dot) > 0);
        }
    }

    @Test
    void foodCanBeCountedOut() {
        String entry =
                "world: {ghosts: []}\nhidden: {count: 5, maze: {style: labyrinth, width: 9, height: 9, food: %s}}";
        assertThat(hidden(String.format(entry, "far"))).allMatch(world -> new Game(world).foodLeft() == 1);
        assertThat(hidden(String.format(entry, "3"))).allMatch(world -> new Game(world).foodLeft() == 3);
        assertThat(hidden(String.format(entry, "none"))).allMatch(world -> new Game(world).foodLeft() == 0);
    }

    @Test
    void randomStartsKeepTheGhostsAtADistance() {
        List<World> worlds = hidden("hidden: {count: 24, pac: random}");
        assertThat(worlds).doesNotHaveDuplicates();
        for (World world : worlds) {
            assertThat(world.ghosts())
                    .hasSize(4)
                    .allMatch(ghost ->
                            world.maze().steps(ghost.tile(), world.pac().tile()) >= 6);
        }
    }

    @Test
    void anEntryChangesOnlyWhatItNames() {
        List<World> worlds = hidden("world: {rules: sequel, lives: 1}\nhidden: {count: 3, seed: random}");
        assertThat(worlds).allMatch(world -> world.rules() == Rules.SEQUEL && world.lives() == 1);
        assertThat(worlds).extracting(World::seed).doesNotHaveDuplicates();
    }

    @Test
    void aTunnelRowMayHaveLostItsLastSpaces() {
        World world = Lessons.with("goal: clear\nworld:\n  pac: {x: 1, y: 1}\n  maze: |\n    #####\n      .\n    #####")
                .world();
        assertThat(world.maze().rows()).containsExactly("#####", "  .  ", "#####");
    }

    private static List<World> hidden(String yaml) {
        return Lessons.with("goal: clear\n" + yaml).worlds().hidden();
    }
}
