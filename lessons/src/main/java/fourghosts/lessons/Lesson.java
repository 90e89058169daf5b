package fourghosts.lessons;

import fourghosts.engine.goal.Goal;
import fourghosts.engine.world.World;
import fourghosts.lessons.fact.Facts;
import fourghosts.lessons.goal.Checklist;
import fourghosts.lessons.predict.Quiz;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.source.Code;
import fourghosts.lessons.source.LessonFiles;
import fourghosts.lessons.source.YamlText;
import fourghosts.lessons.text.Example;
import fourghosts.lessons.world.Worlds;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One lesson, as docs/lessons.md describes it. It holds secrets (the solution, hidden worlds, secret
 * brains), so it is never sent as it is.
 *
 * @param files what it was read from; reading them again gives the same lesson
 * @param solution empty in a predict lesson
 * @param quiz the questions of a predict lesson, otherwise null
 */
public record Lesson(
        String id,
        String title,
        Chapter chapter,
        TaskKind kind,
        LessonFiles files,
        Worlds worlds,
        Permissions permissions,
        boolean livePath,
        boolean showsTargets,
        boolean routeHints,
        Code starter,
        Code solution,
        Checklist checklist,
        @Nullable Quiz quiz,
        List<Mistake> mistakes,
        List<Claim> claims,
        Guide guide) {

    /**
     * Reads a lesson from anybody's files, by file name. It runs none of their scripts: {@code
     * LessonChecker} does that.
     *
     * @throws fourghosts.lessons.source.LessonException naming the faulty file and line
     */
    public static Lesson read(String id, Chapter chapter, Map<String, String> files) {
        return LessonReader.read(id, chapter, new LessonFiles("", files));
    }

    /** The world that the learner sees. */
    public World world() {
        return worlds.shown();
    }

    /** The parts of the goal that moves alone can meet, as the solver wants them. */
    public Goal gameGoal() {
        return checklist.gameGoal();
    }

    /** Whether any moves that meet {@link #gameGoal} in the shown world would meet the game's goals. */
    public boolean isSolvedByMoves() {
        return checklist.isAboutMoves()
                && permissions.steerable().isEmpty()
                && permissions.secretBrains().isEmpty();
    }

    /** Whether a failed run is offered the solver's next turn. */
    public boolean offersRouteHints() {
        return routeHints && isSolvedByMoves();
    }

    /** What the lesson says about the first of its mistakes that a failed run shows. */
    public Optional<String> feedback(Facts facts) {
        return mistakes.stream()
                .filter(mistake -> mistake.isMadeIn(facts))
                .findFirst()
                .map(mistake -> mistake.say().with(facts));
    }

    /** The example or moment that a learner may watch under this id. */
    public Optional<Demo> demo(String demoId) {
        return guide.moments().stream()
                .filter(moment -> moment.id().equals(demoId) && !moment.locked())
                .map(moment -> demo(moment.claim()))
                .findFirst()
                .or(() -> guide.examples().stream()
                        .filter(example -> example.id().equals(demoId))
                        .map(this::demo)
                        .findFirst());
    }

    public Demo demo(Example example) {
        Code code = new Code(example.code(), files.start(LessonFiles.TEXT).atLine(example.line()));
        String name = example.world();
        return new Demo(code, name.isEmpty() ? world() : worlds.named(name, code.placeOf(0)));
    }

    public Demo demo(Claim claim) {
        Demo usual = claim.code() == null ? firstExample() : new Demo(claim.code(), world());
        return claim.world().exists() ? new Demo(usual.code(), worlds.read(claim.world())) : usual;
    }

    private Demo firstExample() {
        return guide.examples().stream()
                .findFirst()
                .map(this::demo)
                .orElseGet(() -> new Demo(new Code("", files.start(LessonFiles.TEXT)), world()));
    }

    /** This lesson in another shown world. Its goal, text and solution stay as they are. */
    public Lesson withWorld(World world) {
        return withSettings(Map.of("world", world.toMap()));
    }

    /** This lesson with some keys of lesson.yaml replaced by maps, lists, text or numbers. */
    public Lesson withSettings(Map<String, ?> changes) {
        Map<String, @Nullable Object> settings = new LinkedHashMap<>();
        files.yaml(LessonFiles.SETTINGS).entries().forEach((key, value) -> settings.put(key, value.plain()));
        settings.putAll(changes);
        return withFile(LessonFiles.SETTINGS, YamlText.write(settings));
    }

    /** This lesson with a file added or replaced, such as {@link LessonFiles#SOLUTION}. */
    public Lesson withFile(String name, String text) {
        return LessonReader.read(id, chapter, files.with(name, text));
    }
}
