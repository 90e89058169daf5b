package fourghosts.lessons.script;

import fourghosts.engine.replay.Recording;
import fourghosts.engine.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a script did. It holds no score or outcome: those come from replaying a recording.
 *
 * @param played one entry for each world of the job, in order. Once a limit that the worlds share
 *     is reached, or if the code cannot be read, every later world has that failure and no moves.
 */
public record ScriptResult(List<Played> played, List<Problem> warnings, CodeShape shape) {
    public ScriptResult {
        played = List.copyOf(played);
        warnings = List.copyOf(warnings);
    }

    /**
     * The script's game in one world.
     *
     * @param world the job's world, or the one that the script chose with {@code pac_game}
     * @param recording everything up to the failure, if there was one
     * @param failure the error or limit that stopped the script; null if it or the game ended
     */
    public record Played(
            World world, Recording recording, @Nullable Problem failure) {}
}
