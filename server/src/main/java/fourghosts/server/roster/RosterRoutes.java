package fourghosts.server.roster;

import fourghosts.server.account.Form;
import fourghosts.server.account.Refusal;
import fourghosts.server.classes.ClassAccess;
import fourghosts.server.classes.Learners;
import fourghosts.server.classes.SchoolClass;
import fourghosts.server.http.ApiException;
import fourghosts.server.http.Pages;
import fourghosts.server.http.Router;
import fourghosts.server.http.Routes;
import fourghosts.server.roster.file.Columns;
import fourghosts.server.roster.file.Field;
import fourghosts.server.roster.file.Roster;
import fourghosts.server.roster.file.RosterFile;
import io.javalin.http.Context;
import io.javalin.http.UploadedFile;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.io.InputStream;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Importing a class list. The browser sends it with each step, so nothing is kept in between. */
public final class RosterRoutes implements Routes {
    public record View(SchoolClass schoolClass, @Nullable Preview preview, Form form) {}

    private final Learners learners;
    private final ClassAccess access;
    private final Pages pages;

    public RosterRoutes(Learners learners, ClassAccess access, Pages pages) {
        this.learners = learners;
        this.access = access;
        this.pages = pages;
    }

    @Override
    public void register(Router router) {
        // What the server throws for any upload that it will not take in.
        router.translate(
                ServletException.class,
                unused -> ApiException.tooLarge("The upload is larger than the limit of 2 MB, or was cut short."));
        String path = ClassAccess.CLASS + "/roster";
        Form.Display withoutPreview = (ctx, form) -> show(ctx, null, form);
        router.get(path, access.teacherOfClass(), Form.showing(withoutPreview));
        router.post(path + "/preview", access.teacherOfClass(), Form.accepting(this::preview, withoutPreview));
        router.post(path, access.teacherOfClass(), Form.accepting(this::importLearners, withoutPreview));
    }

    private void show(Context ctx, @Nullable Preview preview, Form form) {
        pages.render(ctx, "roster/import.jte", new View(ClassAccess.schoolClass(ctx), preview, form));
    }

    private void preview(Context ctx) throws IOException {
        RosterFile file = sent(ctx);
        Optional<Columns> picked = picked(ctx);
        Columns columns = picked.orElseGet(file::likelyColumns);
        Roster roster = Roster.EMPTY;
        Form form = new Form(ctx.formParamMap(), null, null);
        try {
            roster = file.roster(columns);
        } catch (Refusal refusal) {
            // Other columns may mend it, so they are still offered.
            form = Form.refused(ctx, refusal);
        }
        List<Change> changes = Matching.changes(
                roster.entries(), learners.everyone(ClassAccess.schoolClass(ctx).id()));
        show(
                ctx,
                new Preview(
                        file.columnLabels(),
                        columns,
                        picked.isPresent() && !columns.equals(file.likelyColumns()),
                        roster,
                        changes),
                form);
    }

    private void importLearners(Context ctx) throws IOException {
        SchoolClass schoolClass = ClassAccess.schoolClass(ctx);
        RosterFile file = sent(ctx);
        Roster roster = file.roster(picked(ctx).orElseGet(file::likelyColumns));
        Set<String> skipped = new HashSet<>(ctx.formParams("skip"));
        List<Change> made = learners.enrol(schoolClass.id(), enrolment -> {
            List<Change> all = Matching.changes(roster.entries(), enrolment.everyone());
            List<Change> wanted = IntStream.range(0, all.size())
                    .filter(index -> !skipped.contains(String.valueOf(index)))
                    .mapToObj(all::get)
                    .toList();
            wanted.forEach(change -> change.apply(enrolment));
            return wanted;
        });
        Form.done(
                ctx,
                schoolClass.path(),
                made.isEmpty() ? "Nobody was imported." : "Imported: " + Preview.summary(made) + ".");
    }

    private static RosterFile sent(Context ctx) throws IOException {
        UploadedFile upload = ctx.uploadedFile("file");
        if (upload != null && !upload.filename().isEmpty()) {
            try (InputStream content = upload.content()) {
                return RosterFile.read(content);
            }
        }
        if (Form.field(ctx, "names").isBlank()) {
            throw new Refusal("Paste some names or choose a file.");
        }
        return RosterFile.pasted(Form.field(ctx, "names"));
    }

    private static Optional<Columns> picked(Context ctx) {
        if (ctx.formParam(Field.FULL_NAME.name()) == null) {
            return Optional.empty();
        }
        var positions = new EnumMap<Field, Integer>(Field.class);
        for (Field field : Field.values()) {
            String column = Form.field(ctx, field.name());
            if (column.matches("[0-9]{1,3}")) {
                positions.put(field, Integer.valueOf(column));
            }
        }
        return Optional.of(new Columns(positions));
    }
}
