package fourghosts.lessons.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The text of a lesson's files, wherever they came from.
 *
 * @param folder what faults call the lesson's folder; may be empty
 * @param texts by file name, with Unix line ends and no byte order mark
 */
public record LessonFiles(String folder, Map<String, String> texts) {
    public static final String SETTINGS = "lesson.yaml";
    public static final String TEXT = "lesson.md";
    public static final String STARTER = "starter.js";
    public static final String SOLUTION = "solution.js";

    public static final int MAX_FILES = 40;
    public static final int MAX_FILE_BYTES = 100_000;

    private static final Pattern LESSON_FILE = Pattern.compile("[^.].*\\.(yaml|md|js)");
    private static final Pattern SCRIPT_NAME = Pattern.compile("[\\w-]+\\.js");
    private static final String NOT_UTF_8 = "This file is not UTF-8 text. Save it again as UTF-8.";
    private static final String TOO_LARGE = "A lesson's file can be at most 100 kB.";

    public LessonFiles {
        if (texts.size() > MAX_FILES) {
            throw start(folder, SETTINGS).refuse("A lesson can have at most " + MAX_FILES + " files.");
        }
        Map<String, String> clean = new TreeMap<>();
        for (var file : texts.entrySet()) {
            if (file.getValue().getBytes(UTF_8).length > MAX_FILE_BYTES) {
                throw start(folder, file.getKey()).refuse(TOO_LARGE);
            }
            if (file.getValue().indexOf('\0') >= 0) {
                throw start(folder, file.getKey()).refuse(NOT_UTF_8);
            }
            clean.put(file.getKey(), normalised(file.getValue()));
        }
        texts = Collections.unmodifiableMap(clean);
    }

    /** Reads the YAML, Markdown and JavaScript files that lie directly in a folder. */
    public static LessonFiles read(Path folder) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        try (Stream<Path> listing = Files.list(folder)) {
            for (Path file : listing.filter(Files::isRegularFile).toList()) {
                String name = file.getFileName().toString();
                if (LESSON_FILE.matcher(name).matches()) {
                    texts.put(name, readText(file));
                }
            }
        }
        return new LessonFiles(folder.toString(), texts);
    }

    private static String readText(Path file) throws IOException {
        Place start = new Place(file.toString(), 1);
        if (Files.size(file) > MAX_FILE_BYTES) {
            throw start.refuse(TOO_LARGE);
        }
        try {
            return Files.readString(file);
        } catch (CharacterCodingException notUtf8) {
            throw start.refuse(NOT_UTF_8);
        }
    }

    private static String normalised(String text) {
        String unmarked = text.startsWith("\uFEFF") ? text.substring(1) : text;
        return unmarked.replace("\r\n", "\n").replace('\r', '\n');
    }

    private static Place start(String folder, String name) {
        return new Place(folder.isEmpty() ? name : folder + "/" + name, 1);
    }

    /** The first line of a file. */
    public Place start(String name) {
        return start(folder, name);
    }

    public String text(String name) {
        String text = texts.get(name);
        if (text == null) {
            throw start(name).refuse("This file is missing.");
        }
        return text;
    }

    public Node yaml(String name) {
        return YamlText.parse(start(name).file(), text(name));
    }

    public Code script(String name) {
        return new Code(text(name), start(name));
    }

    public Optional<Code> optionalScript(String name) {
        return texts.containsKey(name) ? Optional.of(script(name)) : Optional.empty();
    }

    public static boolean namesScript(Node node) {
        return node.isText() && SCRIPT_NAME.matcher(node.text()).matches();
    }

    /** The script that a YAML value names, as in {@code wrong.js}, or else spells out. */
    public Code script(Node node) {
        if (!namesScript(node)) {
            return new Code(node.textOrEmpty(), node.place());
        }
        return optionalScript(node.text())
                .orElseThrow(() -> node.refuse("There is no file called " + node.text() + " here."));
    }

    public LessonFiles with(String name, String text) {
        Map<String, String> changed = new TreeMap<>(texts);
        changed.put(name, text);
        return new LessonFiles(folder, changed);
    }
}
