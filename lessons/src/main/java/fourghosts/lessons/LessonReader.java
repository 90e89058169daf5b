package fourghosts.lessons;

import static fourghosts.lessons.source.LessonFiles.SETTINGS;
import static fourghosts.lessons.source.LessonFiles.SOLUTION;
import static fourghosts.lessons.source.LessonFiles.STARTER;
import static fourghosts.lessons.source.LessonFiles.TEXT;

import fourghosts.engine.GhostName;
import fourghosts.lessons.fact.Condition;
import fourghosts.lessons.fact.Vocabulary;
import fourghosts.lessons.fact.Wording;
import fourghosts.lessons.goal.Checklist;
import fourghosts.lessons.goal.GoalReader;
import fourghosts.lessons.predict.Quiz;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.source.Code;
import fourghosts.lessons.source.LessonFiles;
import fourghosts.lessons.source.Node;
import fourghosts.lessons.text.LessonText;
import fourghosts.lessons.world.Worlds;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a lesson's files. Markdown and hidden worlds are left until they are needed. */
final class LessonReader {
    private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9-]{0,63}");
    private static final int MAX_TITLE = 100;
    private static final int MAX_HINTS = 5;
    private static final List<String> KEYS = List.of(
            "title task kind world hidden worlds goal stars commands hide steer secret pilot budget livePath targets routeHints questions try hints moments mistakes claims teacher"
                    .split(" "));

    private final LessonFiles files;
    private final Node settings;
    private final boolean predicts;
    private final Code starter;
    private final Code solution;

    private LessonReader(LessonFiles files) {
        this.files = files;
        settings = files.yaml(SETTINGS).only(KEYS);
        predicts = settings.get("questions").exists() || settings.get("kind").is("predict");
        Code nothing = new Code("", files.start(SETTINGS));
        starter = files.optionalScript(STARTER).orElse(nothing);
        solution = predicts ? nothing : files.script(SOLUTION);
    }

    static Lesson read(String id, Chapter chapter, LessonFiles files) {
        if (!ID.matcher(id).matches()) {
            throw files.start(SETTINGS)
                    .refuse("The name \"" + id + "\" must have only a to z, digits and hyphens, 64 at most.");
        }
        return new LessonReader(files).lesson(id, chapter);
    }

    private Lesson lesson(String id, Chapter chapter) {
        Worlds worlds = new Worlds(settings.get("world"), settings.get("worlds"), settings.get("hidden"));
        Checklist checklist = checklist(worlds);
        Permissions permissions = PermissionsReader.read(settings, files, worlds.shown(), checklist);
        return new Lesson(
                id,
                title(),
                chapter,
                kind(checklist, permissions),
                files,
                worlds,
                permissions,
                settings.get("livePath").flag(true) && !predicts,
                settings.get("targets").flag(true),
                // A turn that suits one world misleads where the code has to suit many.
                settings.get("routeHints").flag(settings.get("hidden").items().isEmpty()),
                starter,
                solution,
                checklist,
                predicts ? Quiz.read(settings.get("questions"), worlds) : null,
                settings.get("mistakes").items().stream().map(this::mistake).toList(),
                settings.get("claims").items().stream()
                        .map(node -> claim(node, solution))
                        .toList(),
                guide());
    }

    private String title() {
        Node title = settings.get("title");
        if (title.text().length() > MAX_TITLE) {
            throw title.mustBe("at most " + MAX_TITLE + " characters long");
        }
        return title.text();
    }

    private Checklist checklist(Worlds worlds) {
        if (!predicts) {
            return new GoalReader(files, settings, worlds.shown()).checklist(starter);
        }
        for (String key : List.of("goal", "stars", "hidden", "secret", "steer", "pilot")) {
            if (settings.get(key).exists()) {
                throw settings.get(key).refuse("A predict lesson has questions and no \"" + key + "\".");
            }
        }
        return new Checklist(List.of(), List.of());
    }

    private TaskKind kind(Checklist checklist, Permissions permissions) {
        Node written = settings.get("kind");
        if (predicts && written.exists() && !written.is("predict")) {
            throw written.mustBe("predict in a lesson with questions");
        }
        if (written.exists()) {
            return written.oneOf(TaskKind.class);
        }
        if (predicts) {
            return TaskKind.PREDICT;
        }
        if (!permissions.steerable().isEmpty()) {
            return TaskKind.GHOST;
        }
        if (checklist.has("answer")) {
            return TaskKind.ANSWER;
        }
        return starter.text().contains("????") ? TaskKind.BLANK : TaskKind.WRITE;
    }

    private Guide guide() {
        Node hints = settings.get("hints");
        if (hints.items().size() > MAX_HINTS) {
            throw hints.mustBe("a list of at most " + MAX_HINTS + " hints");
        }
        List<Node> moments = settings.get("moments").items();
        return new Guide(
                settings.get("task").text(""),
                new LessonText(files.texts().getOrDefault(TEXT, "")),
                settings.get("try").text(""),
                hints.texts(),
                IntStream.range(0, moments.size())
                        .mapToObj(i -> moment(i + 1, moments.get(i)))
                        .toList(),
                TeacherNote.read(settings.get("teacher")));
    }

    private Moment moment(int number, Node node) {
        Node ghost = node.get("ghost");
        return new Moment(
                "moment-" + number,
                node.get("text").text(),
                node.get("tick").whole(0, Permissions.DEFAULT_MAX_TICKS),
                ghost.exists() ? ghost.oneOf(GhostName.class) : null,
                claim(node.without("text", "ghost"), null, Vocabulary.RUN),
                node.get("code").is(SOLUTION));
    }

    private Claim claim(Node node, Code usual) {
        return claim(node, usual, Vocabulary.CLAIM);
    }

    private Claim claim(Node node, @Nullable Code usual, Vocabulary vocabulary) {
        Node written = node.get("code");
        Code code = written.is("example") ? null : written.exists() ? files.script(written) : usual;
        return new Claim(code, node.get("world"), Condition.read(node.without("code", "world"), vocabulary));
    }

    private Mistake mistake(Node node) {
        node.only(predicts ? List.of("when", "say") : List.of("code", "when", "say"));
        Vocabulary vocabulary = predicts ? Vocabulary.PREDICTION : Vocabulary.MISTAKE;
        return new Mistake(
                Condition.read(node.get("when"), vocabulary),
                Wording.read(node.get("say"), vocabulary),
                predicts ? null : files.script(node.get("code")));
    }
}
