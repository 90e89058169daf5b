package fourghosts.lessons;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fourghosts.lessons.source.Fault;
import fourghosts.lessons.source.LessonFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lessons in their order, and the faults of those that could not be read. */
public final class Course {
    private static final String FOLDER = "/course";

    private final Map<String, Lesson> byId = new LinkedHashMap<>();
    private final List<Fault> faults;
    private final List<Lesson> lessons;

    Course(List<Lesson> lessons, List<Fault> faults) {
        List<Fault> all = new ArrayList<>(faults);
        for (Lesson lesson : lessons) {
            if (byId.putIfAbsent(lesson.id(), lesson) != null) {
                String message = "Another lesson is called \"" + lesson.id() + "\". Rename this folder.";
                all.add(lesson.files().start(LessonFiles.SETTINGS).fault(message));
            }
        }
        this.faults = List.copyOf(all);
        this.lessons = List.copyOf(byId.values());
    }

    /** The course that comes with the program. It is read once. */
    public static Course builtIn() {
        return BuiltIn.COURSE;
    }

    /** Quicker than reading the whole course for it. */
    public static Optional<Lesson> builtInLesson(String id) {
        return readBuiltIn(id::equals).find(id);
    }

    /** Reads a lesson's folder, a chapter's, or a folder of either. */
    public static Course read(Path folder) throws IOException {
        return CourseReader.read(folder, id -> true);
    }

    /** This course followed by another. */
    public Course plus(Course more) {
        return new Course(
                Stream.concat(lessons.stream(), more.lessons.stream()).toList(),
                Stream.concat(faults.stream(), more.faults.stream()).toList());
    }

    public List<Lesson> lessons() {
        return lessons;
    }

    /** Why each lesson that is left out could not be read. */
    public List<Fault> faults() {
        return faults;
    }

    public Optional<Lesson> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** Each chapter's lessons, in order. */
    public Map<Chapter, List<Lesson>> chapters() {
        return lessons.stream().collect(groupingBy(Lesson::chapter, LinkedHashMap::new, toList()));
    }

    public Optional<Lesson> before(String id) {
        return neighbour(id, -1);
    }

    public Optional<Lesson> after(String id) {
        return neighbour(id, 1);
    }

    private Optional<Lesson> neighbour(String id, int step) {
        int place = List.copyOf(byId.keySet()).indexOf(id);
        boolean exists = place >= 0 && place + step >= 0 && place + step < lessons.size();
        return exists ? Optional.of(lessons.get(place + step)) : Optional.empty();
    }

    private static Course readBuiltIn(Predicate<String> wantedIds) {
        try {
            URI uri = Objects.requireNonNull(Course.class.getResource(FOLDER), FOLDER)
                    .toURI();
            if (!uri.getScheme().equals("jar")) {
                return CourseReader.read(Path.of(uri), wantedIds);
            }
            URI jar = Course.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI();
            try (FileSystem packed = FileSystems.newFileSystem(Path.of(jar))) {
                return CourseReader.read(packed.getPath(FOLDER), wantedIds);
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static final class BuiltIn {
        static final Course COURSE = readBuiltIn(id -> true);
    }
}
