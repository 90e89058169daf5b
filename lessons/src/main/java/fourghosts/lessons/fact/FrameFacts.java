package fourghosts.lessons.fact;

import static java.util.stream.Collectors.toUnmodifiableSet;

import fourghosts.engine.Direction;
import fourghosts.engine.GhostName;
import fourghosts.engine.Time;
import fourghosts.engine.explain.Candidate;
import fourghosts.engine.explain.Explanation;
import fourghosts.engine.game.Event;
import fourghosts.engine.game.EventType;
import fourghosts.engine.game.Game;
import fourghosts.engine.game.Ghost;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The facts of one frame, by name. */
final class FrameFacts {
    static final Set<String> EVENTS =
            Arrays.stream(EventType.values()).map(EventType::toString).collect(toUnmodifiableSet());

    private interface Fact {
        @Nullable
        Object of(Game game, Set<GhostName> secret);
    }

    private interface GameFact {
        Object of(Game game);
    }

    private interface GhostFact {
        @Nullable
        Object of(Game game, Ghost ghost);
    }

    private static final Map<String, Fact> FACTS = new HashMap<>();

    static {
        game("time", Game::time);
        game("mode", Game::mode);
        game("score", Game::score);
        game("level", Game::level);
        game("lives", Game::lives);
        game("fright", game -> Time.seconds(game.frightLeft()));
        game(
                "events",
                game -> new LinkedHashSet<>(
                        game.events().stream().map(Event::type).toList()));
        game("pac", Game::pac);
        game("pac.x", game -> game.pac().x());
        game("pac.y", game -> game.pac().y());
        game("pac.facing", Game::facing);

        visible("", (game, ghost) -> ghost.tile());
        visible(".x", (game, ghost) -> ghost.tile().x());
        visible(".y", (game, ghost) -> ghost.tile().y());
        visible(".state", (game, ghost) -> ghost.state());
        visible(".heading", (game, ghost) -> ghost.heading());
        visible(".next", (game, ghost) -> ghost.next());
        visible(".gap", (game, ghost) -> ghost.tile().squaredDistanceTo(game.pac()));
        visible(".choices", (game, ghost) -> ghost.choices());
        visible(".reverses", (game, ghost) -> ghost.next() == ghost.heading().opposite());

        inward(".aim", (game, ghost) -> ghost.aim());
        inward(".target", (game, ghost) -> ghost.target());
        inward(".offset", (game, ghost) -> ghost.aim()
                .plus(-game.pac().x(), -game.pac().y()));
        inward(".tie", FrameFacts::tie);
        for (Direction way : Direction.ALL) {
            inward("." + way, (game, ghost) -> distance(game, ghost, way));
        }
    }

    private FrameFacts() {}

    static boolean has(String name) {
        return FACTS.containsKey(name);
    }

    static @Nullable Object get(String name, Run run, int tick) {
        return Objects.requireNonNull(FACTS.get(name))
                .of(run.at(tick), run.replay().secretGhosts());
    }

    private static void game(String name, GameFact fact) {
        FACTS.put(name, (game, secret) -> fact.of(game));
    }

    private static void visible(String suffix, GhostFact fact) {
        ghosts(suffix, true, fact);
    }

    /** A fact about what a ghost wants, which a secret ghost does not have. */
    private static void inward(String suffix, GhostFact fact) {
        ghosts(suffix, false, fact);
    }

    private static void ghosts(String suffix, boolean evenIfSecret, GhostFact fact) {
        for (GhostName name : GhostName.ALL) {
            FACTS.put(
                    name + suffix,
                    (game, secret) -> game.world().hasGhost(name) && (evenIfSecret || !secret.contains(name))
                            ? fact.of(game, game.ghost(name))
                            : null);
        }
    }

    private static boolean tie(Game game, Ghost ghost) {
        return candidates(game, ghost).stream().anyMatch(each -> each.status() == Candidate.Status.TIED);
    }

    private static @Nullable Long distance(Game game, Ghost ghost, Direction way) {
        List<Candidate> candidates = candidates(game, ghost);
        return candidates.isEmpty() ? null : candidates.get(way.index()).distance();
    }

    private static List<Candidate> candidates(Game game, Ghost ghost) {
        return Explanation.of(game, ghost, List.of()).candidates();
    }
}
