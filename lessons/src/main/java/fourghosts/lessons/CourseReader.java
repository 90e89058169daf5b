package fourghosts.lessons;

import fourghosts.lessons.source.Fault;
import fourghosts.lessons.source.LessonException;
import fourghosts.lessons.source.LessonFiles;
import fourghosts.lessons.source.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the lessons under a folder. A faulty one is noted and does not stop the others. */
final class CourseReader {
    private static final String CHAPTER = "chapter.yaml";
    private static final Pattern NUMBERED = Pattern.compile("(\\d{1,9})-(.+)");
    private static final Pattern HIDDEN = Pattern.compile("\\..*|__MACOSX");
    private static final int MAX_DEPTH = 3;
    private static final List<String> SIGNS_OF_A_LESSON =
            List.of(LessonFiles.SETTINGS, LessonFiles.TEXT, LessonFiles.SOLUTION);

    private final List<Lesson> lessons = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();

    private final Predicate<String> wanted;

    private CourseReader(Predicate<String> wanted) {
        this.wanted = wanted;
    }

    static Course read(Path folder, Predicate<String> wantedIds) throws IOException {
        CourseReader reader = new CourseReader(wantedIds);
        reader.search(folder, Chapter.EXTRA, 0);
        return new Course(reader.lessons, reader.faults);
    }

    private void search(Path folder, Chapter outer, int depth) throws IOException {
        if (SIGNS_OF_A_LESSON.stream().anyMatch(name -> Files.exists(folder.resolve(name)))) {
            addLesson(folder, outer);
        } else if (depth < MAX_DEPTH) {
            Chapter chapter = chapter(folder, outer);
            for (Path inner : subfolders(folder)) {
                search(inner, chapter, depth + 1);
            }
        }
    }

    private void addLesson(Path folder, Chapter chapter) throws IOException {
        Matcher numbered = NUMBERED.matcher(name(folder));
        String id = numbered.matches() ? numbered.group(2) : name(folder);
        if (!wanted.test(id)) {
            return;
        }
        try {
            lessons.add(LessonReader.read(id, chapter, LessonFiles.read(folder)));
        } catch (LessonException faulty) {
            faults.add(faulty.fault());
        }
    }

    private Chapter chapter(Path folder, Chapter outer) throws IOException {
        if (!Files.exists(folder.resolve(CHAPTER))) {
            return outer;
        }
        try {
            Node node = LessonFiles.read(folder).yaml(CHAPTER).only("title", "about");
            return new Chapter(node.get("title").text(), node.get("about").text(""));
        } catch (LessonException faulty) {
            faults.add(faulty.fault());
            return outer;
        }
    }

    private static List<Path> subfolders(Path folder) throws IOException {
        try (Stream<Path> listing = Files.list(folder)) {
            return listing.filter(path -> Files.isDirectory(path)
                            && !HIDDEN.matcher(name(path)).matches())
                    .sorted(Comparator.comparingInt(CourseReader::number).thenComparing(CourseReader::name))
                    .toList();
        }
    }

    private static int number(Path folder) {
        Matcher numbered = NUMBERED.matcher(name(folder));
        return numbered.matches() ? Integer.parseInt(numbered.group(1)) : Integer.MAX_VALUE;
    }

    private static String name(Path folder) {
        Path name = folder.toAbsolutePath().normalize().getFileName();
        // The root of a zip file has none.
        return name == null ? "lesson" : name.toString();
    }
}
