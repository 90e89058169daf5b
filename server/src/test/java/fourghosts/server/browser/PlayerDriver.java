package fourghosts.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;

/** Works the player in a page as a learner would, and looks at what it has drawn. */
final class PlayerDriver {
    static final String PAC = "#ffd83d";
    static final String BLINKY = "#ff6060";
    static final String PINKY = "#ffa3dc";
    static final String CLYDE = "#ffac4b";
    static final String DANGER = "#ff7b7b";
    static final String TRAIL = "#9aa3cf";

    /** Circles the ghost house. All four ghosts reverse in frame 28. */
    static final String CIRCUIT = """
      pac_game({pac: {x: 14, y: 17}, minSeconds: 8, ghosts: [
        {name: "blinky", x: 14, y: 11, heading: "right"}, {name: "pinky", x: 13, y: 11},
        {name: "inky", x: 18, y: 14, heading: "down"}, {name: "clyde", x: 9, y: 18, heading: "down"}]})
      left(5)
      up(6)
      right(10)
      """;

    private static final String COUNT_PIXELS = """
      (maze, [layer, x, y, width, height, colour]) => {
        const canvas = maze.querySelector(layer);
        const {tileSize, left, top} = maze.dataset;
        const density = canvas.width / maze.clientWidth;
        const box = [+left + x * tileSize, +top + y * tileSize, width * tileSize, height * tileSize];
        const {data} = canvas.getContext("2d").getImageData(...box.map((n) => Math.round(n * density)));
        const wanted = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
        let count = 0;
        for (let at = 0; at < data.length; at += 4) {
          const alike = !colour || wanted.every((part, i) => Math.abs(part - data[at + i]) < 14);
          if (alike && data[at + 3] > 40) count++;
        }
        return count;
      }
      """;

    private final Page page;

    PlayerDriver(Page page) {
        this.page = page;
    }

    Locator part(String name) {
        return page.locator(".player-" + name);
    }

    Locator button(String name) {
        return page.locator(".player")
                .getByRole(
                        AriaRole.BUTTON,
                        new Locator.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator timeline() {
        return page.getByLabel("Timeline");
    }

    void scrubTo(int tick) {
        timeline().fill(String.valueOf(tick));
        expectTick(tick);
    }

    void expectTick(int tick) {
        assertThat(part("tick")).hasText("tick " + tick);
    }

    void press(String... keys) {
        for (String key : keys) {
            part("maze").press(key);
        }
    }

    void setOverlay(String name, boolean shown) {
        part("menu").locator("summary").click();
        part("menu")
                .getByLabel(name, new Locator.GetByLabelOptions().setExact(true))
                .setChecked(shown);
        page.keyboard().press("Escape");
    }

    void hoverTile(int x, int y) {
        part("maze").hover(new Locator.HoverOptions().setPosition(pixel("left", x), pixel("top", y)));
    }

    void clickTile(int x, int y) {
        part("maze").click(new Locator.ClickOptions().setPosition(pixel("left", x), pixel("top", y)));
    }

    void tapTile(int x, int y) {
        part("maze").tap(new Locator.TapOptions().setPosition(pixel("left", x), pixel("top", y)));
    }

    private double pixel(String edge, int tile) {
        return measure(edge) + (tile + 0.5) * measure("tile-size");
    }

    double measure(String name) {
        return Double.parseDouble(part("maze").getAttribute("data-" + name));
    }

    /** How many pixels of a colour, or of any if it is empty, lie in a box of tiles above the walls. */
    int pixels(String colour, double x, double y, double width, double height) {
        return pixelsOn(".player-action", colour, x, y, width, height);
    }

    int pixelsOn(String layer, String colour, double x, double y, double width, double height) {
        return (Integer) part("maze").evaluate(COUNT_PIXELS, List.of(layer, x, y, width, height, colour));
    }

    void expectDrawn(String colour, double x, double y) {
        page.waitForCondition(() -> pixels(colour, x, y, 1, 1) > 0);
    }

    void expectNotDrawn(String colour, double x, double y) {
        page.waitForCondition(() -> pixels(colour, x, y, 1, 1) == 0);
    }
}
