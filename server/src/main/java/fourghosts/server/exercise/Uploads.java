package fourghosts.server.exercise;

import fourghosts.server.account.Refusal;
import io.javalin.http.Context;
import io.javalin.http.UploadedFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Takes in the file that a form sends. */
final class Uploads {
    private static final int MOST_BYTES = 2_000_000;

    private Uploads() {}

    static byte[] sent(Context ctx) throws IOException {
        UploadedFile upload = ctx.uploadedFile("file");
        if (upload == null || upload.filename().isEmpty()) {
            throw new Refusal("Choose a file first.");
        }
        if (upload.size() > MOST_BYTES) {
            throw new Refusal("The file is larger than the limit of 2 MB.");
        }
        try (InputStream content = upload.content()) {
            return content.readAllBytes();
        }
    }

    /** UTF-8, or UTF-16 with a byte order mark. */
    static String text(byte[] bytes, String name) {
        try {
            return IOUtils.toString(new UnicodeReader(new ByteArrayInputStream(bytes)));
        } catch (IOException notText) {
            throw new Refusal(name + " is not UTF-8 text. Save it as UTF-8 and try again.");
        }
    }
}
