package fourghosts.server.worksheet;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fourghosts.engine.GhostName;
import fourghosts.engine.world.World;
import fourghosts.lessons.world.Cast;
import fourghosts.server.account.Access;
import fourghosts.server.account.Form;
import fourghosts.server.account.Refusal;
import fourghosts.server.classes.Classes;
import fourghosts.server.classes.Learner;
import fourghosts.server.classes.Learners;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Clients;
import fourghosts.server.http.HeavyQueue;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.worksheet.Sources.Source;
import io.javalin.http.Context;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One page with the choices, and under them either the sheets or their key. */
public record WorksheetRoutes(Sources sources, Classes classes, Learners learners, HeavyQueue heavy, Pages pages)
        implements Routes {

    /** @param printout null if the choices were refused */
    public record View(
            Choices choices,
            Map<String, List<Source>> sources,
            List<SchoolClass> classes,
            @Nullable Printout printout,
            Form form) {}

    public record Printout(String world, List<String> reminders, List<Sheet> sheets, List<String> notes) {}

    private record Reader(String id, String name, long joinedAt) {}

    @Override
    public void register(Router router) {
        router.get(
                "/worksheets",
                Access.TEACHER,
                Form.accepting(ctx -> show(ctx, printout(ctx), Form.BLANK), (ctx, form) -> show(ctx, null, form)));
    }

    private void show(Context ctx, @Nullable Printout printout, Form form) {
        String teacherId = Access.account(ctx).id();
        Map<String, List<Source>> offered =
                sources.offeredTo(teacherId).stream().collect(groupingBy(Source::group, LinkedHashMap::new, toList()));
        pages.render(
                ctx, "worksheet/worksheets.jte", new View(Choices.from(ctx), offered, taught(ctx), printout, form));
    }

    private Printout printout(Context ctx) {
        Choices choices = Choices.from(ctx);
        List<Reader> readers = readers(ctx, choices);
        Source source = sources.offeredTo(Access.account(ctx).id()).stream()
                .filter(each -> each.id().equals(choices.source()))
                .findFirst()
                .orElseThrow(() -> new Refusal("That world is not among yours. Choose one from the list."));
        World world = source.world()
                .get()
                .orElseThrow(() -> new Refusal("That exercise is not finished. Finish it, or choose another world."));
        List<GhostName> cast = choices.allGhosts() || world.ghosts().isEmpty() ? GhostName.ALL : Cast.of(world);
        SheetMaker maker =
                heavy.run(Clients.key(ctx), () -> new SheetMaker(world, cast, choices.asks(), choices.set()));

        // Dealt in order of joining, so that a newcomer changes nobody's sheet.
        Map<Reader, List<Item>> dealt = new HashMap<>();
        for (Reader reader : readers.stream()
                .sorted(Comparator.comparingLong(Reader::joinedAt).thenComparing(Reader::id))
                .toList()) {
            long seed = ((long) choices.set() << Integer.SIZE) + reader.id().hashCode();
            dealt.put(reader, heavy.resume(() -> maker.draw(seed)));
        }
        List<Sheet> sheets = readers.stream()
                .map(reader -> new Sheet(reader.name(), Objects.requireNonNull(dealt.get(reader))))
                .toList();
        return new Printout(source.title(), maker.reminders(), sheets, maker.notes());
    }

    private List<Reader> readers(Context ctx, Choices choices) {
        if (choices.classId().isEmpty()) {
            return IntStream.range(0, choices.copies())
                    .mapToObj(copy -> new Reader(String.valueOf(copy), "", copy))
                    .toList();
        }
        if (taught(ctx).stream().noneMatch(each -> each.id().equals(choices.classId()))) {
            throw ApiException.forbidden("This is not one of your classes.");
        }
        List<Learner> members = learners.in(choices.classId());
        if (members.isEmpty() || members.size() > Choices.MOST_SHEETS) {
            throw new Refusal("Named sheets need a class of 1 to " + Choices.MOST_SHEETS
                    + " learners. You can print sheets without names.");
        }
        return members.stream()
                .map(learner -> new Reader(learner.id(), learner.name(), learner.createdAt()))
                .toList();
    }

    private List<SchoolClass> taught(Context ctx) {
        return classes.taughtBy(Access.account(ctx).id()).stream()
                .map(Classes.Summary::schoolClass)
                .toList();
    }
}
