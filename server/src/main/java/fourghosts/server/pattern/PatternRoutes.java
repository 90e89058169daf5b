package fourghosts.server.pattern;

import fourghosts.server.http.AccessRule;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.util.function.Supplier;

/** The pattern book's pages, and the book itself to download. */
public record PatternRoutes(Supplier<ShippedBook> book, Pages pages) implements Routes {

    @Override
    public void register(Router router) {
        router.get("/patterns", AccessRule.PUBLIC, ctx -> pages.render(ctx, "pattern/book.jte", book.get()));
        router.get("/patterns/perfect-game.js", AccessRule.PUBLIC, this::download);
        router.get("/patterns/{level}", AccessRule.PUBLIC, this::level);
        router.get(
                "/patterns/{level}/print",
                AccessRule.PUBLIC,
                ctx -> pages.render(ctx, "pattern/sheet.jte", RouteSheet.of(entry(ctx))));
    }

    private void download(Context ctx) {
        ctx.header(Header.CONTENT_DISPOSITION, "attachment; filename=\"perfect-game.js\"")
                .contentType("text/plain; charset=utf-8")
                .result(book.get().script());
    }

    private void level(Context ctx) {
        LevelEntry level = entry(ctx);
        boolean sequel = "sequel".equals(ctx.queryParam("rules"));
        pages.render(
                ctx,
                "pattern/level.jte",
                sequel ? PatternPage.underSequelRules(level) : PatternPage.underArcadeRules(book.get(), level));
    }

    private LevelEntry entry(Context ctx) {
        return book.get().levels().stream()
                .filter(level -> String.valueOf(level.number()).equals(ctx.pathParam("level")))
                .findFirst()
                .orElseThrow(() -> ApiException.notFound("The pattern book has levels 1 to 256."));
    }
}
