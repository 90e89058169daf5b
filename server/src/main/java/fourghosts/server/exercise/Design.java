package fourghosts.server.exercise;

import fourghosts.engine.rules.Rules;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.source.LessonFiles;
import fourghosts.lessons.source.YamlText;
import fourghosts.server.account.Names;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * An exercise as the builder holds it: a lesson's files, half made perhaps.
 *
 * @param world the shown world with every key spelt out, for painting on
 * @param settings lesson.yaml. It keeps a copied lesson's own {@code world} until that is painted on, since the
 *     lesson's other worlds are written as changes to it
 * @param files the text and the scripts, by name
 * @param starsFollow whether the stars are set afresh from each new solution, whatever the settings say
 */
public record Design(
        Map<String, Object> world,
        Map<String, @Nullable Object> settings,
        Map<String, String> files,
        boolean starsFollow) {
    static final Pattern FILE_NAME = Pattern.compile("lesson\\.md|[\\w-]{1,100}\\.js");
    private static final List<String> LEADING_KEYS = List.of("title", "task", "world", "goal", "stars");
    private static final String UNTITLED = "Untitled exercise";
    /** True in any world, so that it keeps no learner from a variant. */
    private static final String FIRST_TEXT = """
            Guide Pac-Man with code. Each command moves him, and the number in its brackets says how many steps he takes.

            Fill in any `????`, then press **Run code**.
            """;

    public Design {
        Json.required(world, "world");
        Json.required(settings, "settings");
        Json.required(files, "files").forEach((name, text) -> {
            if (!FILE_NAME.matcher(name).matches()) {
                throw ApiException.badRequest("An exercise's files are lesson.md and scripts with plain names.");
            }
            Json.required(text, name);
        });
    }

    /** A new exercise, which nobody has solved. */
    static Design on(World world, List<?> goal) {
        return new Design(paintable(world), Map.of("goal", goal), Map.of(LessonFiles.TEXT, FIRST_TEXT), true);
    }

    static Design of(Lesson lesson) {
        Map<String, @Nullable Object> settings = new LinkedHashMap<>();
        lesson.files().yaml(LessonFiles.SETTINGS).entries().forEach((key, value) -> settings.put(key, value.plain()));
        settings.put("title", lesson.title());
        settings.put("task", lesson.guide().task());
        settings.put("try", lesson.guide().tryThis());
        settings.put("hints", lesson.guide().hints());
        settings.putIfAbsent("world", Map.of());
        for (String list : List.of("goal", "stars")) {
            settings.computeIfPresent(list, (key, value) -> value instanceof List ? value : List.of(value));
        }
        if (settings.get("teacher") instanceof Map<?, ?> note) {
            // An exercise has no place in a course, and another server may lack the lessons before it.
            Map<?, ?> standalone = new LinkedHashMap<>(note);
            standalone.remove("needs");
            settings.put("teacher", standalone);
        }
        Map<String, String> files = new TreeMap<>(lesson.files().texts());
        files.keySet().removeIf(FILE_NAME.asMatchPredicate().negate());
        return new Design(paintable(lesson.world()), settings, files, false);
    }

    /** The usual schedule is left unsaid, so that it follows a change of rules. */
    private static Map<String, Object> paintable(World world) {
        Map<String, Object> keys = world.toMap();
        if (!world.rules().isCabinet()) {
            keys.remove("schedule", Rules.CLASSROOM_SCHEDULE);
        }
        return keys;
    }

    /** @throws fourghosts.engine.WorldException if it cannot be played as it stands */
    public World shownWorld() {
        return WorldReader.read(world);
    }

    String title() {
        String tidy = Names.tidy(text("title"));
        return tidy.isEmpty() ? UNTITLED : StringUtils.abbreviate(tidy, Names.MAX_LENGTH);
    }

    String text(String key) {
        return settings.get(key) instanceof String text ? text : "";
    }

    List<?> list(String key) {
        return settings.get(key) instanceof List<?> items ? items : List.of();
    }

    List<String> hints() {
        return list("hints").stream()
                .map(String::valueOf)
                .filter(StringUtils::isNotBlank)
                .toList();
    }

    String file(String name) {
        return files.getOrDefault(name, "");
    }

    boolean hasQuestions() {
        return settings.get("questions") != null;
    }

    /** @throws fourghosts.lessons.source.LessonException if the files do not make a lesson yet */
    Lesson lesson(String id) {
        return Lesson.read(id, Exercise.CHAPTER, lessonFiles());
    }

    Map<String, String> lessonFiles() {
        Map<String, @Nullable Object> yaml = new LinkedHashMap<>();
        LEADING_KEYS.forEach(key -> yaml.put(key, null));
        yaml.putAll(settings);
        yaml.put("title", title());
        yaml.put("hints", hints().isEmpty() ? null : hints());
        yaml.computeIfAbsent("world", key -> legibleWorld());
        if (starsFollow || list("stars").isEmpty()) {
            yaml.remove("stars");
        }
        yaml.values().removeIf(value -> value == null || (value instanceof String text && text.isBlank()));
        Map<String, String> all = new TreeMap<>(files);
        if (!hasQuestions()) {
            all.putIfAbsent(LessonFiles.SOLUTION, "");
        }
        all.put(LessonFiles.SETTINGS, YamlText.write(yaml));
        return all;
    }

    /** The maze as a block of rows, unless that would lose the spaces of a tunnel's mouth. */
    private Map<String, Object> legibleWorld() {
        Map<String, Object> legible = new LinkedHashMap<>(world);
        if (world.get("maze") instanceof List<?> rows && rows.size() > 1) {
            List<String> lines = rows.stream().map(String::valueOf).toList();
            if (lines.stream().allMatch(line -> line.equals(line.strip()))) {
                legible.put("maze", String.join("\n", lines) + "\n");
            }
        }
        return legible;
    }
}
