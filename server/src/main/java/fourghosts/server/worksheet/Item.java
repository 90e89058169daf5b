package fourghosts.server.worksheet;

import fourghosts.engine.explain.Explanation;
import fourghosts.engine.game.Ghost;
import fourghosts.lessons.predict.Ask;
import fourghosts.lessons.predict.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** One question on a sheet. */
public record Item(Question question, Window window) {

    public Diagram diagram() {
        return new Diagram(window, question.run().world());
    }

    /** For a turn, the sheet asks for the aim as well. */
    public String answer() {
        return question.ask() == Ask.TURN
                ? question.answer() + ", aim " + ghost().aim()
                : question.answer().toString();
    }

    /** The engine's steps to the answer. */
    public String working() {
        if (question.ask() != Ask.TURN) {
            return question.explanation();
        }
        Explanation why = explanation();
        List<String> steps = new ArrayList<>(why.aimWorking());
        why.candidates().stream()
                .filter(way -> way.working() != null)
                .forEach(way -> steps.add(way.direction() + ": " + way.working()));
        return "Aim: " + String.join("; ", steps) + ". " + why.decision();
    }

    Explanation explanation() {
        return Explanation.of(question.run().at(0), ghost(), List.of());
    }

    private Ghost ghost() {
        return question.run().at(0).ghost(Objects.requireNonNull(question.ghost()));
    }
}
