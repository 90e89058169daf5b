package fourghosts.server.language;

import java.nio.charset.StandardCharsets;

/** A Jazzer target; docs/errors.md has the command. What it finds goes into {@link OddInputTest}. */
public final class SeparatorFuzzer {
    private SeparatorFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String code = new String(input, StandardCharsets.UTF_8);
        Promises.check(code);
        if (Promises.isJavaScript(code)) {
            Promises.checkLeftAlone(code);
        }
    }
}
