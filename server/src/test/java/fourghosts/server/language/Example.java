package fourghosts.server.language;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.translate.UnicodeUnescaper;
import org.jspecify.annotations.Nullable;

/**
 * A script with a mistake, from {@code resources/language}. Each starts with a line "== KEY" that
 * names its message, has ⟦ and ⟧ around the place to underline, and, if a fix is due, is followed
 * by a line "=> " and the fixed script.
 */
record Example(String key, String underlined, @Nullable String fixed) {
    private static final List<String> FILES = List.of(
            "blanks",
            "characters",
            "quotes",
            "comments",
            "brackets",
            "calls",
            "blocks",
            "variables",
            "operators",
            "names",
            "running",
            "warnings");

    static Stream<Example> all() {
        return FILES.stream()
                .flatMap(file ->
                        Pattern.compile("(?m)^== ").splitAsStream(read(file)).skip(1))
                .map(Example::parse);
    }

    String code() {
        return underlined.replaceAll("[⟦⟧]", "");
    }

    private static Example parse(String text) {
        String[] keyAndScripts =
                new UnicodeUnescaper().translate(text.stripTrailing()).split("\n", 2);
        String[] scripts = keyAndScripts[1].split("\n=>(\n|$)", 2);
        return new Example(keyAndScripts[0], scripts[0], scripts.length > 1 ? scripts[1] : null);
    }

    private static String read(String file) {
        try (InputStream in = Example.class.getResourceAsStream("/language/" + file + ".txt")) {
            return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return key + ": " + code().replace("\n", " ⏎ ");
    }
}
