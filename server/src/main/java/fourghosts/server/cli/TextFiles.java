package fourghosts.server.cli;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads the files that a user names. */
final class TextFiles {
    private TextFiles() {}

    /** UTF-8, or UTF-16 with a byte order mark. */
    static String read(Path file, int mostBytes, String limit) {
        if (Files.isDirectory(file)) {
            throw new InputException(file + " is a folder, not a file.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(mostBytes + 1);
            if (bytes.length > mostBytes) {
                throw new InputException(file + " is larger than the limit of " + limit + ".");
            }
            return IOUtils.toString(new UnicodeReader(new ByteArrayInputStream(bytes)));
        } catch (NoSuchFileException e) {
            throw new InputException("There is no file " + file + ".");
        } catch (CharacterCodingException e) {
            throw new InputException(file + " is not UTF-8 text. Save it as UTF-8 and try again.");
        } catch (IOException e) {
            throw new InputException(file + " cannot be read. Check its permissions.");
        }
    }
}
