package fourghosts.server.sandbox.protocol;

import fourghosts.engine.GhostName;
import fourghosts.engine.codec.Codec;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.world.World;
import fourghosts.lessons.script.CodeShape;
import fourghosts.lessons.script.Fix;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.Problem;
import fourghosts.lessons.script.ScriptJob;
import fourghosts.lessons.script.ScriptResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A {@link ScriptResult} as the body of a message. */
public final class ResultCodec {
    private ResultCodec() {}

    public static byte[] encode(ScriptResult result, ScriptJob job) {
        var out = new BodyWriter();
        for (int i = 0; i < job.worlds().size(); i++) {
            ScriptResult.Played played = result.played().get(i);
            World chosen = played.world().equals(job.worlds().get(i)) ? null : played.world();
            out.optional(chosen, world -> out.bytes(Codec.encode(world)));
            out.bytes(Codec.encode(played.recording()));
            out.optional(played.failure(), failure -> write(out, failure));
        }
        out.each(result.warnings(), warning -> write(out, warning));
        write(out, result.shape());
        return out.toBytes();
    }

    /** Takes a worker's word for nothing that the job's permissions rule out. */
    public static ScriptResult decode(byte[] body, ScriptJob job) throws IOException {
        try {
            var in = new BodyReader(body);
            List<ScriptResult.Played> played = new ArrayList<>();
            for (World world : job.worlds()) {
                played.add(readPlayed(in, world, job.permissions()));
            }
            return new ScriptResult(played, in.each(() -> readProblem(in)), readShape(in));
        } catch (RuntimeException e) {
            throw new IOException("A worker's result is damaged", e);
        }
    }

    private static ScriptResult.Played readPlayed(BodyReader in, World given, Permissions permissions)
            throws IOException {
        World chosen = in.optional(() -> Codec.decodeWorld(in.bytes()));
        Recording recording = Codec.decodeRecording(in.bytes());
        Set<GhostName> withBrains = new HashSet<>(permissions.steerable());
        withBrains.addAll(permissions.secretBrains().keySet());
        if ((chosen != null && !permissions.mayChooseWorld())
                || recording.ticks() > permissions.maxTicks()
                || !withBrains.containsAll(recording.steeredGhosts())) {
            throw new IOException("A worker's result goes beyond the job's permissions");
        }
        return new ScriptResult.Played(chosen == null ? given : chosen, recording, in.optional(() -> readProblem(in)));
    }

    private static void write(BodyWriter out, Problem problem) {
        out.name(problem.kind());
        Stream.of(problem.line(), problem.column(), problem.endLine(), problem.endColumn())
                .forEach(number -> out.optional(number, present -> out.number(present)));
        out.text(problem.message());
        out.optional(problem.fix(), fix -> {
            out.text(fix.label());
            out.each(fix.edits(), edit -> write(out, edit));
        });
    }

    private static Problem readProblem(BodyReader in) {
        return new Problem(
                in.name(Problem.Kind.class),
                in.optional(in::smallNumber),
                in.optional(in::smallNumber),
                in.optional(in::smallNumber),
                in.optional(in::smallNumber),
                in.text(),
                in.optional(() -> new Fix(in.text(), in.each(() -> readEdit(in)))));
    }

    private static void write(BodyWriter out, Fix.Edit edit) {
        List.of(edit.line(), edit.column(), edit.endLine(), edit.endColumn()).forEach(out::number);
        out.text(edit.text());
    }

    private static Fix.Edit readEdit(BodyReader in) {
        return new Fix.Edit(in.smallNumber(), in.smallNumber(), in.smallNumber(), in.smallNumber(), in.text());
    }

    private static void write(BodyWriter out, CodeShape shape) {
        out.number(shape.commands());
        out.number(shape.statements());
        out.each(shape.names(), out::text);
        out.each(shape.features(), out::name);
    }

    private static CodeShape readShape(BodyReader in) {
        return new CodeShape(
                in.smallNumber(),
                in.smallNumber(),
                Set.copyOf(in.each(in::text)),
                Set.copyOf(in.each(() -> in.name(CodeShape.Feature.class))));
    }
}
