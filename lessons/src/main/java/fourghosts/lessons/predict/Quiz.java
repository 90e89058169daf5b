package fourghosts.lessons.predict;

import fourghosts.lessons.source.Node;
import fourghosts.lessons.world.Draws;
import fourghosts.lessons.world.Worlds;
import java.util.List;
import java.util.Random;

/** The questions of a predict lesson, from which any number of rounds can be drawn. */
public final class Quiz {
    private static final int MAX_QUESTIONS = 8;

    /** With twenty times the tries that {@code check} allows, a learner's round all but never fails. */
    private static final int TRIES = 40_000;

    private static final int TRIES_WHEN_CHECKING = TRIES / 20;

    private final List<QuestionRecipe> recipes;

    private Quiz(List<QuestionRecipe> recipes) {
        this.recipes = recipes;
    }

    public static Quiz read(Node questions, Worlds worlds) {
        if (questions.items().isEmpty() || questions.items().size() > MAX_QUESTIONS) {
            throw questions.mustBe("a list of 1 to " + MAX_QUESTIONS + " questions");
        }
        return new Quiz(questions.items().stream()
                .map(node -> new QuestionRecipe(node, worlds))
                .toList());
    }

    /** The same number always gives the same round. */
    public Round round(int number) {
        return round(number, TRIES);
    }

    /** Like {@link #round}, but refuses a question whose situation is too rare to rely on. */
    public Round readyRound(int number) {
        return round(number, TRIES_WHEN_CHECKING);
    }

    public List<String> goalTexts() {
        return recipes.stream().map(QuestionRecipe::goalText).toList();
    }

    private Round round(int number, int tries) {
        Random random = Draws.from(number);
        return new Round(
                recipes.stream().map(recipe -> recipe.draw(random, tries)).toList(), goalTexts());
    }
}
