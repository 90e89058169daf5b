package fourghosts.server.classes;

import fourghosts.server.http.QrCodes;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** A QR code that travels inside its page, so that it is there when printing starts. */
final class InlineQrCode {
    private InlineQrCode() {}

    static String of(String link) {
        byte[] svg = QrCodes.svg(link).getBytes(StandardCharsets.UTF_8);
        return "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(svg);
    }
}
