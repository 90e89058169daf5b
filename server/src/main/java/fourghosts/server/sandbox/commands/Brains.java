package fourghosts.server.sandbox.commands;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.engine.replay.Recording;
import fourghosts.server.sandbox.js.Interpreter;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The brains of one game, asked for an aim on every frame. */
final class Brains implements AutoCloseable {
    private final Interpreter interpreter;
    private final Map<GhostName, SecretBrain> secret = new EnumMap<>(GhostName.class);
    private final Map<GhostName, Brain> learners = new EnumMap<>(GhostName.class);
    private @Nullable Game thinkingAbout;

    Brains(Interpreter interpreter) {
        this.interpreter = interpreter;
    }

    void addSecret(GhostName ghost, String source, Game game) {
        var brain = new SecretBrain(ghost, game, interpreter);
        secret.put(ghost, brain);
        brain.load(source);
    }

    void add(GhostName ghost, Brain brain) {
        learners.put(ghost, brain);
    }

    boolean any() {
        return !secret.isEmpty() || anyOfTheLearners();
    }

    boolean anyOfTheLearners() {
        return !learners.isEmpty();
    }

    /** While one of the learner's brains runs, the game that it was asked about. */
    @Nullable
    Game thinkingAbout() {
        return thinkingAbout;
    }

    /** Secret brains go first, so that a learner's cannot keep them from their turn by throwing. */
    void aim(Game game, Recording.@Nullable Builder recording) {
        if (!any()) {
            return;
        }
        secret.forEach((ghost, brain) -> {
            set(ghost, brain.aimIn(game), game, null);
            // The tile that it chose steers it the same way, and gives nothing else away.
            set(ghost, game.ghost(ghost).chosenTile(), game, recording);
        });
        learners.keySet().forEach(ghost -> aim(ghost, game, recording));
    }

    void aim(GhostName ghost, Game game, Recording.@Nullable Builder recording) {
        thinkingAbout = game;
        try {
            set(ghost, Objects.requireNonNull(learners.get(ghost)).aimIn(game), game, recording);
        } finally {
            thinkingAbout = null;
        }
    }

    @Override
    public void close() {
        secret.values().forEach(SecretBrain::close);
    }

    private static void set(GhostName ghost, Tile aim, Game game, Recording.@Nullable Builder recording) {
        game.setAim(ghost, aim.x(), aim.y());
        if (recording != null) {
            recording.aim(ghost, aim.x(), aim.y());
        }
    }
}
