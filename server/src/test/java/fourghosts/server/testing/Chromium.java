package fourghosts.server.testing;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One browser for all tests: the one that CHROMIUM names, else one on the PATH, else Playwright's own. */
public final class Chromium {
    /** A host name other than localhost, which makes the page as insecure a context as on a school's network. */
    public static final String SCHOOL_HOST = "school.test";

    static final double PATIENCE_MILLIS = 20_000;

    private static Browser browser;

    private Chromium() {}

    public static synchronized Browser shared() {
        if (browser == null) {
            Playwright playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            var options = new BrowserType.LaunchOptions()
                    .setArgs(List.of(
                            "--disable-background-networking",
                            "--disable-component-update",
                            "--disable-sync",
                            "--disable-quic",
                            "--disable-gpu",
                            "--no-proxy-server",
                            "--host-resolver-rules=MAP " + SCHOOL_HOST + " 127.0.0.1"));
            installed().ifPresent(options::setExecutablePath);
            browser = playwright.chromium().launch(options);
            PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
            Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
        }
        return browser;
    }

    private static Optional<Path> installed() {
        return Optional.ofNullable(System.getenv("CHROMIUM")).map(Path::of).or(() -> Stream.of(
                        System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst());
    }
}
