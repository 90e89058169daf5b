package fourghosts.engine.game;

import fourghosts.engine.maze.Maze;
import fourghosts.engine.rules.Points;
import org.jspecify.annotations.Nullable;

/** One tick, in the order that the rules give. Every rule set runs this same loop. */
final class Tick {
    private static final int STAY = 4;

    private Tick() {}

    static void play(State game, int move, @Nullable Footsteps listener) {
        Stage stage = game.stage;
        int scoreBefore = game.score;
        int duration = game.frightLeft > 0 ? stage.frightStepTime : stage.stepTime;
        movePac(game, move);
        duration += Eating.eat(game);
        game.tick++;
        game.clock += duration;
        boolean cleared = game.foodLeft == 0 && stage.foodNeeded > 0;
        boolean caught = !cleared && (Meetings.meetAll(game) || Pursuit.moveAll(game, duration, listener));
        if (!cleared && !caught) {
            Clocks.advance(game, duration);
        }
        if (scoreBefore < Points.EXTRA_LIFE && game.score >= Points.EXTRA_LIFE && stage.cabinet) {
            game.lives++;
            game.events |= EventType.EXTRA_LIFE.bit();
        }
        if (cleared) {
            Rounds.finishLevel(game);
        } else if (caught) {
            Rounds.loseLife(game);
        }
        Steering.decideAll(game);
    }

    private static void movePac(State game, int move) {
        int blocked = 0;
        if (move != STAY) {
            // Arithmetic in place of a branch: a search's bumps are too irregular to predict.
            Maze maze = game.stage.maze;
            int open = maze.exits(game.pac) >> move & 1;
            game.facing = move;
            game.pac += open * (maze.neighbour(game.pac, move) - game.pac);
            blocked = 1 - open;
        }
        game.events = blocked * EventType.BUMP.bit() | Happenings.place(game.pac);
    }
}
