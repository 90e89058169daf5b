package fourghosts.server.sandbox.commands;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.game.Game;
import fourghosts.engine.game.Ghost;
import fourghosts.engine.replay.Frame;
import fourghosts.engine.rules.Fruit;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.script.Problem;
import fourghosts.server.sandbox.js.JsValueMaker;
import fourghosts.server.sandbox.js.Meter;
import fourghosts.server.sandbox.js.Mistake;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The objects that a script is shown. All pass through here, so what is hidden is hidden in all. */
final class Views {
    private final Map<String, JsValueMaker.Forbidden> hidden = new HashMap<>();
    private final Set<GhostName> secretGhosts;
    private final Meter meter;

    private Views(Set<String> hiddenFields, Set<GhostName> secretGhosts, Meter meter) {
        this.secretGhosts = secretGhosts;
        this.meter = meter;
        for (String field : hiddenFields) {
            Mistake reading = Mistake.of(Problem.Kind.NAME, Wording.text("lesson.field", field));
            hidden.put(field, new JsValueMaker.Forbidden(reading));
        }
    }

    static Views forLearner(Permissions permissions, Meter meter) {
        return new Views(permissions.hiddenFields(), permissions.secretBrains().keySet(), meter);
    }

    static Views hidingNothing(Meter meter) {
        return new Views(Set.of(), Set.of(), meter);
    }

    Map<String, @Nullable Object> pac(Game game) {
        Map<String, @Nullable Object> pac = place(game.pac());
        pac.put("facing", game.facing());
        return shown(pac);
    }

    Map<String, @Nullable Object> ghost(Ghost ghost) {
        var view = Frame.GhostView.of(ghost, secretGhosts.contains(ghost.name()));
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("name", view.name());
        fields.put("x", view.x());
        fields.put("y", view.y());
        fields.put("state", view.state());
        fields.put("next", view.next());
        fields.put("target", pair(view.target()));
        fields.put("aim", pair(view.aim()));
        if (ghost.isFlashing()) {
            fields.put("flashing", true);
        }
        return shown(fields);
    }

    List<Object> ghosts(Game game) {
        List<Object> ghosts = new ArrayList<>();
        game.ghosts().forEach(ghost -> ghosts.add(ghost(ghost)));
        return ghosts;
    }

    List<Tile> food(Game game) {
        List<Tile> food = game.food();
        meter.charge((long) Costs.FIELD * food.size());
        return food;
    }

    @Nullable
    Map<String, @Nullable Object> fruit(Game game) {
        Fruit fruit = game.fruit();
        if (fruit == null) {
            return null;
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("name", fruit);
        fields.putAll(place(Tile.at(game.fruitIndex())));
        fields.put("points", fruit.points());
        return shown(fields);
    }

    /** What {@code look_ahead} returns. */
    Map<String, @Nullable Object> future(Game game, boolean caught) {
        Map<String, @Nullable Object> state = new LinkedHashMap<>();
        state.put("outcome", game.outcome());
        state.put("caught", caught);
        return withState(state, game);
    }

    /** What a brain is given. */
    Map<String, @Nullable Object> forBrain(Game game, GhostName name) {
        Map<String, @Nullable Object> state = new LinkedHashMap<>();
        state.put("me", ghost(game.ghost(name)));
        return withState(state, game);
    }

    private Map<String, @Nullable Object> withState(Map<String, @Nullable Object> state, Game game) {
        state.put("pac", pac(game));
        state.put("ghosts", ghosts(game));
        state.put("mode", game.mode());
        state.put("time", game.time());
        state.put("tick", game.tick());
        state.put("score", game.score());
        state.put("level", game.level());
        state.put("lives", game.lives());
        state.put("dots_left", game.foodLeft());
        return shown(state);
    }

    private Map<String, @Nullable Object> shown(Map<String, @Nullable Object> fields) {
        meter.charge((long) Costs.FIELD * fields.size());
        hidden.forEach(fields::replace);
        return fields;
    }

    private static Map<String, @Nullable Object> place(Tile tile) {
        Map<String, @Nullable Object> place = new LinkedHashMap<>();
        place.put("x", tile.x());
        place.put("y", tile.y());
        return place;
    }

    private static JsValueMaker.@Nullable Pair pair(@Nullable List<Integer> place) {
        return place == null ? null : new JsValueMaker.Pair(place.get(0), place.get(1));
    }
}
