package fourghosts.lessons.goal;

import static fourghosts.lessons.fact.Counts.count;

import fourghosts.lessons.fact.Run;
import fourghosts.lessons.script.CodeShape;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** A goal about the way the code is written. */
sealed interface CodeDemand extends Demand {
    /** What is wrong with the run's code, if anything. */
    Optional<String> objection(Run run);

    @Override
    default Finding examine(Trial trial) {
        return objection(trial.run()).map(Finding::unmet).orElse(Finding.metAt(0));
    }

    record AtMost(int most, String noun, ToIntFunction<CodeShape> measure) implements CodeDemand {
        @Override
        public String text() {
            return "Write at most " + count(most, noun);
        }

        @Override
        public Optional<String> objection(Run run) {
            int written = measure.applyAsInt(run.shape());
            return written <= most
                    ? Optional.empty()
                    : Optional.of("Your code has %s. Can you do it with %d?".formatted(count(written, noun), most));
        }
    }

    /** A name or a part of the language that must be there, or must not. */
    record Uses(String what, boolean wanted) implements CodeDemand {
        @Override
        public String text() {
            return (wanted ? "Use " : "Do it without ") + inWords();
        }

        @Override
        public Optional<String> objection(Run run) {
            boolean used =
                    feature().map(run.shape()::has).orElseGet(() -> run.shape().uses(what));
            String objection = wanted ? "Your code does not use %s yet." : "This time, do it without %s.";
            return used == wanted ? Optional.empty() : Optional.of(String.format(objection, inWords()));
        }

        private Optional<CodeShape.Feature> feature() {
            return Arrays.stream(CodeShape.Feature.values())
                    .filter(feature -> feature.toString().equals(what))
                    .findFirst();
        }

        private String inWords() {
            return feature().map(Uses::inWords).orElse(what);
        }

        private static String inWords(CodeShape.Feature feature) {
            return switch (feature) {
                case LOOP -> "a loop";
                case FOR_LOOP -> "a for loop";
                case WHILE_LOOP -> "a while loop";
                case NESTED_LOOP -> "a loop inside a loop";
                case FUNCTION -> "a function of your own";
                case PARAMETER -> "a function with a parameter";
                case CONDITION -> "an if";
                case VARIABLE -> "a variable";
                case LIST -> "a list";
                case LOGIC -> "&&, || or !";
                case RECURSION -> "a function that calls itself";
            };
        }
    }

    /** The code is the given lines in some order. */
    record SameLines(String shuffled) implements CodeDemand {
        @Override
        public String text() {
            return "Use each line once";
        }

        @Override
        public Optional<String> objection(Run run) {
            return sortedLines(run.code()).equals(sortedLines(shuffled))
                    ? Optional.empty()
                    : Optional.of("Use just the lines that you were given, each of them once.");
        }

        private static List<String> sortedLines(String code) {
            return code.lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .sorted()
                    .toList();
        }
    }
}
