package fourghosts.server.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import fourghosts.engine.WorldException;
import fourghosts.engine.design.MazeFile;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.source.LessonException;
import fourghosts.lessons.source.YamlText;
import fourghosts.server.http.Json;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where a command plays: in a lesson, a world or a maze. */
final class WorldOptions {
    private static final int MOST_BYTES = 2_000_000;

    @Option(names = "--lesson", paramLabel = "ID", description = "Play in this lesson, and judge by its goal.")
    private @Nullable String lessonId;

    @Option(names = "--world", paramLabel = "FILE", description = "Play in this world, written in JSON or YAML.")
    private @Nullable Path worldFile;

    @Option(
            names = "--maze",
            paramLabel = "FILE",
            description = "Play on this maze: rows of characters, or a Berkeley .lay file.")
    private @Nullable Path mazeFile;

    @Mixin
    private CourseOptions course;

    Optional<Lesson> lesson() {
        requireAtMostOne();
        return Optional.ofNullable(lessonId).map(id -> course.find(id)
                .orElseThrow(() -> new InputException("There is no lesson called " + id + ".")));
    }

    /** The world in the file that was named, if one was. */
    Optional<World> world() {
        requireAtMostOne();
        Path file = worldFile == null ? mazeFile : worldFile;
        if (file == null) {
            return Optional.empty();
        }
        String text = TextFiles.read(file, MOST_BYTES, "2 MB");
        try {
            return Optional.of(worldFile == null ? MazeFile.read(text) : WorldReader.read(parse(file, text)));
        } catch (WorldException e) {
            throw new InputException(file + ": " + e.getMessage());
        } catch (LessonException e) {
            throw new InputException(e.fault().toString());
        }
    }

    /** YAML takes in JSON too, but not the tabs that JSON may be indented with. */
    private static @Nullable Object parse(Path file, String text) {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".json")) {
            return YamlText.parse(file.toString(), text).plain();
        }
        try {
            return Json.MAPPER.readValue(text, Object.class);
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new InputException(file + line + ": This is not valid JSON. Check its commas, quotes and brackets.");
        }
    }

    private void requireAtMostOne() {
        if (Stream.<@Nullable Object>of(lessonId, worldFile, mazeFile)
                        .filter(Objects::nonNull)
                        .count()
                > 1) {
            throw new InputException("Give only one of --lesson, --world and --maze.");
        }
    }
}
