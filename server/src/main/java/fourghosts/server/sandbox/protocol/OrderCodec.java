package fourghosts.server.sandbox.protocol;

import fourghosts.engine.GhostName;
import fourghosts.engine.codec.Codec;
import fourghosts.engine.world.World;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.ScriptJob;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An {@link Order} as the body of a message. */
public final class OrderCodec {
    private OrderCodec() {}

    public static byte[] encode(Order order) {
        var out = new BodyWriter();
        out.text(order.job().code());
        out.each(order.job().worlds(), world -> out.bytes(Codec.encode(world)));
        write(out, order.job().permissions());
        out.number(order.cpu().toMillis());
        return out.toBytes();
    }

    public static Order decode(byte[] body) {
        var in = new BodyReader(body);
        String code = in.text();
        List<World> worlds = in.each(() -> Codec.decodeWorld(in.bytes()));
        var job = new ScriptJob(code, worlds, readPermissions(in));
        return new Order(job, Duration.ofMillis(in.number()));
    }

    private static void write(BodyWriter out, Permissions permissions) {
        out.optional(permissions.commands(), commands -> out.each(commands, out::text));
        out.each(permissions.hiddenFields(), out::text);
        out.each(permissions.steerable(), out::name);
        out.each(permissions.secretBrains().entrySet(), brain -> {
            out.name(brain.getKey());
            out.text(brain.getValue());
        });
        out.optional(permissions.pilot(), out::text);
        out.number(permissions.statements());
        out.number(permissions.maxTicks());
        out.flag(permissions.mayChooseWorld());
    }

    private static Permissions readPermissions(BodyReader in) {
        Set<String> commands = in.optional(() -> Set.copyOf(in.each(in::text)));
        Set<String> hidden = Set.copyOf(in.each(in::text));
        Set<GhostName> steerable = Set.copyOf(in.each(() -> in.name(GhostName.class)));
        Map<GhostName, String> brains = new EnumMap<>(GhostName.class);
        in.each(() -> Map.entry(in.name(GhostName.class), in.text()))
                .forEach(brain -> brains.put(brain.getKey(), brain.getValue()));
        return new Permissions(
                commands, hidden, steerable, brains, in.optional(in::text), in.number(), in.smallNumber(), in.flag());
    }
}
