package fourghosts.lessons.fact;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import fourghosts.engine.GhostName;
import fourghosts.engine.Move;
import fourghosts.engine.game.Game;
import fourghosts.engine.replay.Playhead;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.world.World;
import fourghosts.lessons.script.CodeShape;
import fourghosts.lessons.script.Problem;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A script's game in one world, as the server's own replay tells it. For one thread. */
public final class Run {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Replay replay;
    private final @Nullable Problem failure;
    private final String code;
    private final CodeShape shape;
    private final Game end;
    private final Map<String, Object> facts = new HashMap<>();
    private Playhead head;

    public Run(Replay replay, @Nullable Problem failure, String code, CodeShape shape) {
        this.replay = failure == null ? replay : replay.cutShort();
        this.failure = failure;
        this.code = code;
        this.shape = shape;
        end = this.replay.end();
        head = this.replay.start();
    }

    /** Just these moves, with no script behind them. */
    public static Run of(World world, List<Move> moves) {
        return new Run(new Replay(world, Recording.of(moves)).cutShort(), null, "", CodeShape.EMPTY);
    }

    public Replay replay() {
        return replay;
    }

    public World world() {
        return replay.world();
    }

    public @Nullable Problem failure() {
        return failure;
    }

    public String code() {
        return code;
    }

    public CodeShape shape() {
        return shape;
    }

    /** The game in the last frame. */
    public Game end() {
        return end;
    }

    public int lastTick() {
        return end.tick();
    }

    /** The game in one frame, to read before the next call. Going forwards is cheap. */
    public Game at(int tick) {
        if (tick < head.game().tick()) {
            head = replay.start();
        }
        return head.advanceTo(tick).game();
    }

    /** As the stream's {@code end} has it. */
    public String outcome() {
        if (failure == null) {
            return end.outcome().toString();
        }
        return failure.kind().isLimit() ? "limit" : "error";
    }

    /** The last answer, in the form that {@link Values#of} gives. */
    public Object answer() {
        String json = replay.recording().answer();
        try {
            return Values.of(json == null ? null : JSON.readValue(json, Object.class));
        } catch (JsonProcessingException tooDeepOrTooLong) {
            return Values.NONE;
        }
    }

    /** The same moves, with this ghost following its own rule. */
    public Run withoutBrain(GhostName ghost) {
        Set<GhostName> others = new HashSet<>(GhostName.ALL);
        others.remove(ghost);
        Recording plain = replay.recording().steeringOnly(others);
        return new Run(new Replay(world(), plain, replay.secretGhosts()), failure, code, shape);
    }

    Object fact(String name) {
        return facts.computeIfAbsent(name, key -> Values.of(RunFacts.get(key, this)));
    }
}
