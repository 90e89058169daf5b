package fourghosts.engine.game;

import fourghosts.engine.Tile;
import fourghosts.engine.maze.Cell;
import fourghosts.engine.maze.KillScreen;
import fourghosts.engine.world.PacStart;
import java.util.Arrays;

/** Starts and ends levels and lives. */
final class Rounds {
    private Rounds() {}

    static void startGame(State game) {
        game.lives = game.stage.world.lives();
        startLevel(game);
        Steering.decideAll(game);
    }

    static void finishLevel(State game) {
        game.over = game.stage.isLast();
        game.events |= (game.over ? EventType.CLEARED : EventType.LEVEL).bit();
        if (!game.over) {
            game.stage = game.stage.next();
            startLevel(game);
        }
    }

    static void loseLife(State game) {
        game.over = --game.lives == 0;
        game.events |= (game.over ? EventType.CAUGHT : EventType.DEATH).bit();
        if (game.over) {
            return;
        }
        game.diedOnLevel = true;
        KillScreen killScreen = game.stage.killScreen;
        if (killScreen != null) {
            killScreen.strays().forEach(stray -> putFood(game, stray));
        }
        startRound(game);
    }

    private static void startLevel(State game) {
        Arrays.fill(game.food, 0);
        for (Tile tile : game.stage.larder.tiles()) {
            putFood(game, tile);
        }
        game.foodLeft = game.stage.foodNeeded;
        game.diedOnLevel = false;
        startRound(game);
    }

    private static void putFood(State game, Tile tile) {
        if (!tile.equals(game.stage.world.pac().tile())) {
            int number = game.stage.larder.numberAt(tile.index());
            game.food[number >> 6] |= 1L << number;
        }
    }

    private static void startRound(State game) {
        PacStart pac = game.stage.world.pac();
        game.pac = pac.tile().index();
        game.facing = pac.facing().index();
        game.roundStartTick = game.tick;
        game.roundStartClock = game.clock;
        game.phaseLeft = 0;
        Clocks.enterPhase(game, 0);
        game.frightLeft = 0;
        game.ghostsEatenInFright = 0;
        game.houseDots = 0;
        game.timeWithoutDot = 0;
        game.waiting = 0;
        Bonus.remove(game);
        for (GhostBody ghost : game.ghosts) {
            ghost.tile = ghost.start.tile().index();
            ghost.heading = ghost.start.heading().index();
            ghost.progress = 0;
            ghost.owesReversal = false;
            game.events = Happenings.withoutReversal(game.events, ghost.index);
            ghost.blue = false;
            boolean inside = game.stage.maze.cell(ghost.tile) == Cell.HOUSE;
            ghost.state = inside ? GhostBody.WAITING : GhostBody.ROAMING;
            game.waiting |= inside ? 1 << ghost.index : 0;
        }
        // A round starts with its first ghosts already leaving, so those releases are no events.
        long events = game.events;
        Releases.releaseThoseDue(game);
        game.events = events;
    }
}
