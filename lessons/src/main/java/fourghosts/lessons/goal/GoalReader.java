package fourghosts.lessons.goal;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.goal.Edible;
import fourghosts.engine.goal.Requirement;
import fourghosts.engine.world.World;
import fourghosts.lessons.fact.Condition;
import fourghosts.lessons.fact.Values;
import fourghosts.lessons.fact.Vocabulary;
import fourghosts.lessons.fact.Wording;
import fourghosts.lessons.script.CodeShape;
import fourghosts.lessons.script.Permissions;
import fourghosts.lessons.source.Code;
import fourghosts.lessons.source.LessonFiles;
import fourghosts.lessons.source.Node;
import fourghosts.lessons.world.Cast;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads the {@code goal} and {@code stars} of lesson.yaml. */
public final class GoalReader {
    private static final int MAX_GOALS = 12;
    private static final int MAX_STAR_GOALS = 2;
    private static final int MAX_COUNT = 10_000_000;
    private static final int MAX_SECONDS = 5000;
    private static final List<String> WORDS = List.of("clear", "free", "no-bumps");
    private static final List<String> KEYS = List.of(
            "reach end visit avoid dots energizers ghosts fruit clear score level survive free no-bumps ticks commands statements uses without answer mimic catch when"
                    .split(" "));
    private static final Map<String, String> OPTIONS =
            Map.of("visit", "inOrder", "answer", "part", "mimic", "rule", "catch", "by");

    private final LessonFiles files;
    private final Node settings;
    private final World world;

    public GoalReader(LessonFiles files, Node settings, World world) {
        this.files = files;
        this.settings = settings;
        this.world = world;
    }

    public Checklist checklist(Code starter) {
        Node goal = settings.get("goal");
        Node stars = settings.get("stars");
        if (goal.items().isEmpty() || goal.items().size() > MAX_GOALS) {
            throw goal.mustBe("a list of 1 to " + MAX_GOALS + " goals");
        }
        if (stars.items().size() > MAX_STAR_GOALS) {
            throw stars.mustBe("at most two goals, since passing earns the first star");
        }
        List<Objective> goals =
                new ArrayList<>(goal.items().stream().map(this::objective).toList());
        if (settings.get("kind").is("order")) {
            Demand lines = new CodeDemand.SameLines(starter.text());
            goals.add(new Objective("lines", lines.text(), starter.place(), null, lines));
        }
        return new Checklist(
                List.copyOf(goals), stars.items().stream().map(this::objective).toList());
    }

    private Objective objective(Node node) {
        if (node.isText() && WORDS.contains(node.text())) {
            Demand demand = new GameDemand(requirement(node.text(), node, node));
            return new Objective(node.text(), demand.text(), node.place(), null, demand);
        }
        String key = keyOf(node);
        Demand demand = demand(key, node.get(key), node);
        Node missing = node.get("missing");
        return new Objective(
                key,
                node.get("text").text(demand.text()),
                node.place(),
                missing.exists() ? Wording.read(missing, Vocabulary.RUN) : null,
                demand);
    }

    private static String keyOf(Node node) {
        if (!node.isMap()) {
            throw node.refuse("A goal is clear, free, no-bumps, or a key with a value, like reach: [3, 4].");
        }
        List<String> keys =
                node.entries().keySet().stream().filter(KEYS::contains).toList();
        if (keys.isEmpty()) {
            node.without("text", "missing").only(KEYS);
        }
        if (keys.size() != 1) {
            throw node.refuse("Give each goal a line of its own, starting with a dash.");
        }
        String key = keys.get(0);
        List<String> allowed = new ArrayList<>(List.of(key, "text", "missing"));
        if (OPTIONS.containsKey(key)) {
            allowed.add(OPTIONS.get(key));
        }
        node.only(allowed);
        return key;
    }

    private Demand demand(String key, Node value, Node goal) {
        return switch (key) {
            case "commands" -> new CodeDemand.AtMost(count(value), "command", CodeShape::commands);
            case "statements" -> new CodeDemand.AtMost(count(value), "statement", CodeShape::statements);
            case "uses" -> new CodeDemand.Uses(value.text(), true);
            case "without" -> new CodeDemand.Uses(value.text(), false);
            case "answer" -> answer(value, goal.get("part"));
            case "mimic" -> mimic(value, goal.get("rule"));
            case "catch" ->
                new CatchDemand(
                        value.number(0, MAX_SECONDS),
                        goal.get("by").exists() ? Cast.ghost(goal.get("by"), world) : null);
            case "when" -> new FactDemand(goal.get("text").text(), Condition.read(value, Vocabulary.RUN));
            default -> new GameDemand(requirement(key, value, goal));
        };
    }

    private static Requirement requirement(String key, Node value, Node goal) {
        if (WORDS.contains(key) && goal.isMap() && !value.flag(true)) {
            throw value.mustBe("true");
        }
        return switch (key) {
            case "reach" -> new Requirement.Reach(value.tile());
            case "end" -> new Requirement.EndOn(value.tile());
            case "visit" ->
                new Requirement.Visit(tiles(value), goal.get("inOrder").flag(false));
            case "avoid" -> new Requirement.Avoid(tiles(value));
            case "dots" -> new Requirement.Eat(Edible.DOT, count(value));
            case "energizers" -> new Requirement.Eat(Edible.ENERGIZER, count(value));
            case "ghosts" -> new Requirement.Eat(Edible.GHOST, count(value));
            case "fruit" -> new Requirement.Eat(Edible.FRUIT, count(value));
            case "score" -> new Requirement.Score(count(value));
            case "level" -> new Requirement.ReachLevel(count(value));
            case "survive" -> new Requirement.Survive(value.number(0, MAX_SECONDS));
            case "ticks" -> new Requirement.Within(value.whole(1, Permissions.DEFAULT_MAX_TICKS));
            case "free" -> new Requirement.StayFree();
            case "no-bumps" -> new Requirement.NoBumps();
            case "clear" -> new Requirement.Clear();
            default -> throw new IllegalArgumentException(key);
        };
    }

    private Demand answer(Node value, Node partNode) {
        String part = partNode.exists() ? partNode.text() : null;
        if (LessonFiles.namesScript(value)) {
            Code key = files.script(value);
            return new AnswerDemand(
                    trial -> AnswerDemand.relevant(
                            trial.reference().answerKey(key, trial.run()).answer(), part),
                    part);
        }
        if (!value.exists()) {
            throw value.mustBe("a value or the name of a script");
        }
        Object right = Values.of(value.plain());
        return new AnswerDemand(trial -> right, part);
    }

    private Demand mimic(Node value, Node rule) {
        GhostName ghost = Cast.ghost(value, world);
        if (!settings.get("steer").texts().contains(value.text())) {
            throw value.refuse("Let the learner steer this ghost too, with steer: " + value.text());
        }
        Node secret = settings.get("secret").get(value.text());
        Node script = secret.exists() ? secret : rule;
        return new MimicDemand(ghost, script.exists() ? files.script(script) : null, secret.exists());
    }

    private static int count(Node value) {
        return value.whole(1, MAX_COUNT);
    }

    private static List<Tile> tiles(Node value) {
        if (value.items().isEmpty() || !value.items().get(0).isList()) {
            throw value.mustBe("a list of tiles, like [[1, 1], [5, 1]]");
        }
        return value.items().stream().map(Node::tile).toList();
    }
}
