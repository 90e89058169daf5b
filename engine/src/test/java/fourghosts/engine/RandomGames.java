package fourghosts.engine;

import fourghosts.engine.design.MazeGenerator;
import fourghosts.engine.game.Game;
import fourghosts.engine.replay.Playhead;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.rules.Rules;
import fourghosts.engine.world.BuiltInMazes;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** Varied games from a seed, under all three rule sets, for property tests. */
public final class RandomGames {
    private static final List<Integer> LEVELS = List.of(1, 2, 5, 9, 17, 21, 255, 256);

    private RandomGames() {}

    public static World world(Random random) {
        Rules rules = Rules.values()[random.nextInt(3)];
        World world =
                switch (random.nextInt(4)) {
                    case 0 ->
                        MazeGenerator.generate(
                                        MazeGenerator.Style.ARCADE,
                                        13 + random.nextInt(12),
                                        11 + random.nextInt(12),
                                        random.nextLong())
                                .with("rules", rules.toString());
                    case 1 -> rubble(random).with("rules", rules.toString());
                    default ->
                        WorldReader.read(Map.of(
                                "rules",
                                rules.toString(),
                                "maze",
                                BuiltInMazes.ALL.get(random.nextInt(5)).name()));
                };
        if (rules.isCabinet()) {
            world = world.with("level", LEVELS.get(random.nextInt(LEVELS.size())));
        }
        if (random.nextBoolean()) {
            world = world.with("schedule", List.of(random.nextInt(3), 2, 0.25, 5, random.nextInt(2)));
        }
        return world.with("seed", random.nextInt());
    }

    /** Tiles at random, with no house or outer wall: full of tunnels, pockets and dead ends. */
    private static World rubble(Random random) {
        int width = 3 + random.nextInt(8);
        List<Character> tiles = new ArrayList<>(List.of('@', 'B', 'P', 'I', 'C'));
        for (int left = width * (2 + random.nextInt(8)) - tiles.size(); left > 0; left--) {
            tiles.add("###....  o".charAt(random.nextInt(10)));
        }
        Collections.shuffle(tiles, random);
        String picture = tiles.stream().map(String::valueOf).collect(Collectors.joining());
        return Scene.of(picture.replaceAll(".{" + width + "}", "$0\n")).world();
    }

    /** A greedy but careless player who mostly dodges; in one game of four a ghost has a custom aim. */
    public static Replay replay(long seed) {
        Random random = new Random(seed * 7919);
        return replay(world(random), random);
    }

    public static Replay replay(World world, Random random) {
        boolean steered = world.hasGhost(GhostName.BLINKY) && random.nextInt(4) == 0;
        Game game = new Game(world);
        Recording.Builder recording = Recording.builder();
        while (!game.isOver() && game.tick() < 400) {
            if (steered) {
                Tile aim = new Tile(random.nextInt(60) - 20, random.nextInt(60) - 20);
                game.setAim(GhostName.BLINKY, aim.x(), aim.y());
                recording.aim(GhostName.BLINKY, aim.x(), aim.y());
            }
            Move move = Play.towardsFood(game);
            if (random.nextInt(8) == 0 || isFatal(game, move)) {
                move = Move.at(random.nextInt(5));
            }
            game.step(move);
            recording.move(move, 1 + game.tick() / 10);
        }
        return new Replay(world, recording.build());
    }

    private static boolean isFatal(Game game, Move move) {
        Game trial = game.copy();
        trial.step(move);
        return trial.lostLife();
    }

    /** Calls the check with each frame's game and the move that follows it. */
    public static void forEachTick(Replay replay, BiConsumer<Game, Move> check) {
        for (Playhead head = replay.start(); !head.isAtEnd(); head.advance()) {
            check.accept(head.game(), head.nextMove());
        }
    }
}
