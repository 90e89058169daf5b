package fourghosts.server.reference;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The script commands as learners read about them.
 *
 * @param bot a whole program that clears the classic board
 */
public record Reference(List<CommandDescription> commands, String bot) {
    public static Reference load() {
        try (InputStream commands = open("commands.yaml");
                InputStream bot = open("look-ahead-bot.js")) {
            return new Reference(
                    List.of(new YAMLMapper().readValue(commands, CommandDescription[].class)),
                    new String(bot.readAllBytes(), UTF_8).strip());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Map<String, List<CommandDescription>> byGroup() {
        return commands.stream().collect(groupingBy(CommandDescription::group, LinkedHashMap::new, toList()));
    }

    private static InputStream open(String name) {
        return Objects.requireNonNull(Reference.class.getResourceAsStream(name), name);
    }
}
