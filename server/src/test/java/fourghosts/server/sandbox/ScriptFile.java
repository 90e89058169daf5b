package fourghosts.server.sandbox;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import fourghosts.engine.GhostName;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.ScriptJob;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A script that states its own result, as YAML in lines that start with {@code //=}. There {@code
 * world} replaces the classic maze without ghosts, and {@code lesson} the playground's permissions.
 */
record ScriptFile(String name, String code, JsonNode notes) {
    private static final String NOTE = "//= ";
    private static final YAMLMapper YAML = new YAMLMapper();

    static List<ScriptFile> all() throws Exception {
        Path root = Path.of(ScriptFile.class.getResource("/sandbox/scripts").toURI());
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .sorted()
                    .map(file -> read(root, file))
                    .toList();
        }
    }

    ScriptJob job() {
        World world = notes.has("world")
                ? WorldReader.read(YAML.convertValue(notes.get("world"), Object.class))
                : Sandboxes.NO_GHOSTS;
        return new ScriptJob(code, List.of(world), permissions());
    }

    static List<String> texts(JsonNode list) {
        return list.isMissingNode() ? List.of() : YAML.convertValue(list, new TypeReference<>() {});
    }

    @Override
    public String toString() {
        return name;
    }

    private Permissions permissions() {
        JsonNode lesson = notes.path("lesson");
        if (lesson.isMissingNode()) {
            return Permissions.PLAYGROUND;
        }
        Map<GhostName, String> secret = new EnumMap<>(GhostName.class);
        lesson.path("secret").forEachEntry((name, source) -> secret.put(ghost(name), source.asText()));
        Set<GhostName> steerable =
                texts(lesson.path("steerable")).stream().map(ScriptFile::ghost).collect(Collectors.toSet());
        return Permissions.LESSON
                .withCommands(lesson.has("commands") ? new HashSet<>(texts(lesson.get("commands"))) : null)
                .withHiddenFields(new HashSet<>(texts(lesson.path("hidden"))))
                .withSteerable(steerable)
                .withSecretBrains(secret)
                .withPilot(lesson.path("pilot").textValue())
                .withStatements(lesson.path("statements").asLong(Permissions.DEFAULT_STATEMENTS));
    }

    private static GhostName ghost(String name) {
        return GhostName.parse(name).orElseThrow();
    }

    private static ScriptFile read(Path root, Path file) {
        try {
            List<String> lines = Files.readAllLines(file);
            String code = lines.stream().filter(line -> !line.startsWith(NOTE)).collect(joining("\n"));
            String notes = lines.stream()
                    .filter(line -> line.startsWith(NOTE))
                    .map(line -> line.substring(NOTE.length()))
                    .collect(joining("\n"));
            return new ScriptFile(root.relativize(file).toString(), code, YAML.readTree(notes));
        } catch (IOException e) {
            throw new UncheckedIOException(file.toString(), e);
        }
    }
}
