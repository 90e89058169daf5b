package fourghosts.lessons.predict;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.maze.Maze;
import fourghosts.lessons.fact.Facts;
import fourghosts.lessons.fact.Run;
import fourghosts.lessons.fact.Values;
import fourghosts.lessons.goal.GoalItem;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One question, about the first frame of a run that then shows the answer.
 *
 * @param code the program that it is about, if any
 * @param answer a direction, a tile or a long
 * @param explanation why that is the answer
 */
public record Question(
        Ask ask,
        String prompt,
        @Nullable GhostName ghost,
        @Nullable String code,
        Run run,
        Object answer,
        String explanation) {

    public boolean accepts(Object given) {
        return Values.of(answer).equals(given);
    }

    /** The facts by which the mistake behind a wrong answer is recognised. */
    public Facts factsOf(Object given) {
        return new Facts(run, 0, Slips.clues(this, given));
    }

    /** Flags the right tile on the maze. */
    public List<GoalItem> goal() {
        return answer instanceof Tile tile ? List.of(new GoalItem("The right tile", tile.toList(), false)) : List.of();
    }

    /** Every wrong answer that a learner could well give. */
    public Stream<Object> wrongAnswers() {
        Maze maze = run.world().maze();
        int width = maze.width();
        int reach = width + maze.height();
        Stream<?> possible =
                switch (ask.pick()) {
                    case DIRECTION -> Direction.ALL.stream();
                    case TILE ->
                        IntStream.range(0, width * maze.height()).mapToObj(i -> new Tile(i % width, i / width));
                    case NUMBER -> IntStream.rangeClosed(0, reach * reach).boxed();
                };
        return possible.map(Values::of).filter(given -> !accepts(given));
    }

    String answerInCode() {
        if (answer instanceof Tile tile) {
            return tile.toList().toString();
        }
        return answer instanceof Direction ? "\"" + answer + "\"" : answer.toString();
    }

    Question withPrompt(String other) {
        return new Question(ask, other, ghost, code, run, answer, explanation);
    }
}
