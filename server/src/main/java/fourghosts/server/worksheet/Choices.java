package fourghosts.server.worksheet;

import fourghosts.engine.Words;
import fourghosts.lessons.predict.Ask;
import fourghosts.server.http.ApiException;
import io.javalin.http.Context;
import java.util.List;
import java.util.Objects;

/**
 * What the page's address asks for. The same address gives the same sheets.
 *
 * @param source {@code maze:NAME} or {@code lesson:ID}
 * @param classId empty for sheets without names, of which there are {@code copies}
 * @param allGhosts otherwise the world's own
 * @param set another number gives other questions
 * @param key whether the answers are wanted in place of the sheets
 */
public record Choices(
        String source, String classId, int copies, List<Ask> asks, boolean allGhosts, int set, boolean key) {
    public static final int MOST_SHEETS = 400;
    public static final int MOST_SETS = 9999;

    static Choices from(Context ctx) {
        List<Ask> ticked = SheetMaker.ASKS.stream()
                .filter(ask -> ctx.queryParams("ask").contains(Words.of(ask)))
                .toList();
        return new Choices(
                Objects.requireNonNullElse(ctx.queryParam("source"), "maze:classic"),
                Objects.requireNonNullElse(ctx.queryParam("class"), ""),
                number(ctx, "copies", MOST_SHEETS),
                ticked.isEmpty() ? SheetMaker.ASKS : ticked,
                "all".equals(ctx.queryParam("ghosts")),
                number(ctx, "set", MOST_SETS),
                "key".equals(ctx.queryParam("show")));
    }

    private static int number(Context ctx, String name, int most) {
        String typed = Objects.requireNonNullElse(ctx.queryParam(name), "").strip();
        if (typed.isEmpty()) {
            return 1;
        }
        int number = typed.matches("\\d{1,9}") ? Integer.parseInt(typed) : 0;
        if (number < 1 || number > most) {
            throw ApiException.badRequest("\"" + name + "\" must be a whole number from 1 to " + most + ".");
        }
        return number;
    }
}
