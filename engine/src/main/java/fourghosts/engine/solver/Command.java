package fourghosts.engine.solver;

import fourghosts.engine.Move;
import java.util.ArrayList;
import java.util.List;

/** One move command of a script, such as {@code left(5)}. */
public record Command(Move move, int ticks) {

    /** The fewest commands that make these moves. */
    public static List<Command> of(List<Move> moves) {
        var commands = new ArrayList<Command>();
        int start = 0;
        for (int end = 1; end <= moves.size(); end++) {
            if (end == moves.size() || moves.get(end) != moves.get(start)) {
                commands.add(new Command(moves.get(start), end - start));
                start = end;
            }
        }
        return List.copyOf(commands);
    }

    /** The command as it is typed. */
    public String code() {
        return move + "(" + ticks + ")";
    }
}
