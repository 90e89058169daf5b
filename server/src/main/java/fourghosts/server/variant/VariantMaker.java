package fourghosts.server.variant;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fourghosts.engine.Move;
import fourghosts.engine.WorldException;
import fourghosts.engine.goal.Goal;
import fourghosts.engine.goal.Requirement;
import fourghosts.engine.solver.Budget;
import fourghosts.engine.solver.Command;
import fourghosts.engine.solver.Puzzle;
import fourghosts.engine.solver.Solution;
import fourghosts.engine.solver.Solver;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.goal.Checklist;
import fourghosts.lessons.source.LessonFiles;
import fourghosts.lessons.source.Node;
import fourghosts.lessons.world.Draws;
import fourghosts.server.hint.LessonScripts;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds variants of one lesson. All its limits count work, so the same learner and class give the same variant. */
public final class VariantMaker {
    private static final Budget FOR_THE_LESSON = new Budget(3_000_000, 20_000);
    private static final Budget FOR_A_LAYOUT = new Budget(150_000, 20_000);
    /** A search solves layouts whose routes add up to about this many ticks, since a long one costs more. */
    private static final int TICKS_PER_SEARCH = 2000;

    private static final int FEWEST_SOLVES = 8;
    private static final int MOST_SOLVES = 40;
    private static final int RIVALS_REMEMBERED = 2000;

    /** A classmate's variant, ready to be tried against. */
    private record Rival(Variant variant, Challenge challenge) {
        boolean sharesAnswersWith(Rival other) {
            return challenge.isMetBy(other.variant.moves()) || other.challenge.isMetBy(variant.moves());
        }
    }

    private final Cache<Variant, Rival> known =
            Caffeine.newBuilder().maximumSize(RIVALS_REMEMBERED).build();
    private final Lesson lesson;
    private final Goal starGoal;
    /** The solver's route in the lesson's own world, against which lengths are matched. */
    private final @Nullable List<Move> reference;

    public VariantMaker(Lesson lesson) {
        this.lesson = lesson;
        List<Requirement> stars =
                new Checklist(lesson.checklist().stars(), List.of()).gameGoal().parts();
        starGoal = new Goal(Stream.concat(
                        lesson.gameGoal().parts().stream(),
                        stars.stream().filter(star -> !(star instanceof Requirement.Within)))
                .distinct()
                .toList());
        reference = solve(Layout.unchanged(lesson.world()), FOR_THE_LESSON).orElse(null);
    }

    boolean hasReference() {
        return reference != null;
    }

    /** Within 15%, or two ticks. */
    static boolean matches(int length, int wanted) {
        return Math.abs(length - wanted) <= Math.max(2, wanted * 15 / 100);
    }

    /**
     * A variant on which the classmates' routes fail, and whose route fails on theirs. Where the maze has no more of
     * those, the one that the fewest share. Empty if the solver cannot even do the lesson.
     *
     * @param former the learner's layout before the lesson was edited, which is kept while it still works
     */
    public Optional<Variant> make(long seed, List<Variant> classmates, @Nullable Layout former) {
        if (reference == null) {
            return Optional.empty();
        }
        Rival original = rival(variant(Layout.unchanged(lesson.world()), reference));
        List<Rival> rivals = Stream.concat(
                        Stream.of(original), classmates.stream().distinct().map(each -> known.get(each, this::rival)))
                .toList();
        Map<Variant, Long> holders = classmates.stream().collect(groupingBy(each -> each, counting()));
        Comparator<Variant> leastShared = Comparator.comparing(each -> holders.getOrDefault(each, 0L));
        // A search that fails is the slowest, and once several have, the maze is as good as used up.
        boolean usedUp = classmates.size() - holders.size() >= Math.max(2, holders.size() / 4);
        return Optional.ofNullable(former)
                .flatMap(layout -> attempt(layout, rivals))
                .or(() -> usedUp ? Optional.empty() : search(new Layouts(lesson, Draws.from(seed)), rivals))
                .or(() -> rivals.stream().map(Rival::variant).min(leastShared))
                .map(found -> variant(found.layout(), found.moves()));
    }

    private Optional<Variant> search(Layouts layouts, List<Rival> rivals) {
        return search(layouts.newStarts(), layouts, rivals).or(() -> search(layouts.newFlags(), layouts, rivals));
    }

    private Optional<Variant> search(List<Layout> candidates, Layouts layouts, List<Rival> rivals) {
        return candidates.stream()
                .map(candidate -> unlike(rivals, candidate, layouts))
                .flatMap(Optional::stream)
                .limit(Math.max(FEWEST_SOLVES, Math.min(MOST_SOLVES, TICKS_PER_SEARCH / (wantedTicks() + 1))))
                .flatMap(layout -> attempt(layout, rivals).stream())
                .findFirst();
    }

    /** The layout with its ghosts placed, unless a classmate's route would do there. This costs far less than solving. */
    private Optional<Layout> unlike(List<Rival> rivals, Layout candidate, Layouts layouts) {
        try {
            Layout layout = layouts.withGhostsMoved(candidate);
            Challenge challenge = Challenge.of(lesson, layout);
            boolean isNew = rivals.stream().noneMatch(rival -> challenge.isLike(rival.challenge()))
                    && rivals.stream()
                            .noneMatch(
                                    rival -> challenge.isMetBy(rival.variant().moves()));
            return isNew ? Optional.of(layout) : Optional.empty();
        } catch (WorldException noRoom) {
            return Optional.empty();
        }
    }

    private Optional<Variant> attempt(Layout layout, List<Rival> rivals) {
        try {
            return solve(layout, FOR_A_LAYOUT)
                    .filter(moves -> matches(moves.size(), wantedTicks()))
                    .map(moves -> rival(variant(layout, moves)))
                    .filter(own -> !own.challenge().isMetBy(List.of()))
                    .filter(own -> rivals.stream().noneMatch(own::sharesAnswersWith))
                    .map(Rival::variant);
        } catch (WorldException noLongerFits) {
            return Optional.empty();
        }
    }

    private Optional<List<Move>> solve(Layout layout, Budget budget) {
        Puzzle puzzle = Puzzle.of(layout.of(lesson.world()), Flags.moved(starGoal, layout.tiles(lesson)));
        Solution solution = new Solver(1).solve(puzzle.using(LessonScripts.allowedMoves(lesson)), budget);
        return solution instanceof Solution.Found found ? Optional.of(found.moves()) : Optional.empty();
    }

    private int wantedTicks() {
        return Objects.requireNonNull(reference).size();
    }

    private Rival rival(Variant variant) {
        return new Rival(variant, Challenge.of(lesson, variant.layout()));
    }

    private Variant variant(Layout layout, List<Move> moves) {
        List<Move> own = Objects.requireNonNull(reference);
        return new Variant(
                layout,
                moves,
                spare("ticks", own.size()),
                spare("commands", Command.of(own).size()));
    }

    /** By how much the lesson's star is easier than the solver's route. */
    private int spare(String star, int solvers) {
        return lesson.files().yaml(LessonFiles.SETTINGS).get("stars").items().stream()
                .filter(Node::isMap)
                .mapToInt(each -> Math.max(0, each.get(star).whole(1, Integer.MAX_VALUE, 0) - solvers))
                .max()
                .orElse(0);
    }
}
