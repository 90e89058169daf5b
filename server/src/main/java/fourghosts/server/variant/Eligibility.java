package fourghosts.server.variant;

import fourghosts.lessons.Guide;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.TaskKind;
import fourghosts.lessons.goal.Objective;
import fourghosts.lessons.source.LessonFiles;
import fourghosts.lessons.source.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whether all that a lesson says and asks would stay true from other starts or in a mirror. It errs towards no. */
public final class Eligibility {
    private static final Set<String> ABOUT_CODE = Set.of("commands", "statements", "uses", "without");
    private static final Set<String> STARS_KEPT =
            Set.of("ticks commands no-bumps free clear dots energizers ghosts fruit score survive reach end visit avoid"
                    .split(" "));

    private static final String PLACES =
            "left|right|up|down|(?:left|right|up|down)(?:wards?|most)|top|bottom|upper|lower|above|below"
                    + "|(?:north|south|east|west)\\w*|\\w*clockwise|rows?|columns?|corners?|middle|cent(?:re|er)|edges?|sides?"
                    + "|behind|ahead|beside|next to|in front|opposite|near(?:est|by|er)?|clos(?:est|er)|far(?:thest)?|straight"
                    + "|wait\\w*|guard\\w*|block\\w*|(?:long|short)(?:er)? way|short ?cuts?"
                    + "|tunnels?|dead ends?|junctions?|(?:starts?|begins?) (?:at|in|on|by|with|from)";
    private static final String COUNTS =
            "(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen|twenty"
                    + "|first|second|third|last)(?: \\w+)? (?:step|tile|square|move|tick|time|turn|command|line|blank|number|second)s?"
                    + "|twice|(?:only|just) (?:one )?(?:way|route|path)";
    private static final Pattern OF_ONE_WORLD =
            Pattern.compile("(?i)\\b(?:" + PLACES + "|" + COUNTS + ")\\b|[←↑→↓]|\\(\\d+, ?\\d+\\)|\\d+(?:\\.\\d+)?");
    /** A number that the goal fixes, as in "eat 10 dots", is the same for everyone. */
    private static final Pattern AMOUNT = Pattern.compile("(\\d+) (dot|energizer|ghost|point|second)s?\\b");

    private static final Pattern LIST_NUMBER = Pattern.compile("(?m)^ *\\d+[.)] ");

    private Eligibility() {}

    /** Why there can be no variants, in a sentence for the teacher. */
    public static Optional<String> objection(Lesson lesson) {
        return taskObjection(lesson).or(() -> textObjection(lesson));
    }

    private static Optional<String> taskObjection(Lesson lesson) {
        if (lesson.quiz() != null || !lesson.worlds().hidden().isEmpty()) {
            return Optional.of("It already tests more than one world.");
        }
        boolean aboutCode = lesson.checklist().goals().stream()
                        .map(Objective::key)
                        .anyMatch(ABOUT_CODE::contains)
                || !lesson.checklist().stars().stream().map(Objective::key).allMatch(STARS_KEPT::contains);
        if (!lesson.isSolvedByMoves() || lesson.permissions().pilot() != null || aboutCode) {
            return Optional.of("Its goal asks for more than a route.");
        }
        if (!Starters.isMoveList(lesson.solution().text())) {
            return Optional.of("Its solution is more than a list of moves.");
        }
        boolean rearranged = lesson.kind() == TaskKind.DEBUG || lesson.kind() == TaskKind.ORDER;
        if (rearranged || !Starters.canFollow(lesson)) {
            return Optional.of("Its starter fits only this world.");
        }
        Guide guide = lesson.guide();
        if (Stream.of(guide.moments(), guide.examples(), lesson.mistakes(), lesson.claims())
                .allMatch(List::isEmpty)) {
            return Optional.empty();
        }
        return Optional.of("Its examples, moments, claims or feedback on mistakes are about this world.");
    }

    private static Optional<String> textObjection(Lesson lesson) {
        Guide guide = lesson.guide();
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put("The title", lesson.title().replaceAll("\\d+(?!\\d|,| (?:step|tile|move|tick))", ""));
        texts.put("The task", guide.task());
        texts.put("The text", lesson.files().texts().getOrDefault(LessonFiles.TEXT, "") + "\n" + guide.tryThis());
        for (int index = 0; index < guide.hints().size(); index++) {
            texts.put("Hint " + (index + 1), guide.hints().get(index));
        }
        Node settings = lesson.files().yaml(LessonFiles.SETTINGS);
        texts.put(
                "A goal",
                Stream.of("goal", "stars")
                        .flatMap(key -> settings.get(key).items().stream())
                        .filter(Node::isMap)
                        .map(goal -> goal.get("text").text("") + "\n"
                                + goal.get("missing").text(""))
                        .collect(Collectors.joining("\n")));
        texts.put("The starter", Starters.comments(lesson.starter().text()));
        return texts.entrySet().stream()
                .flatMap(text -> OF_ONE_WORLD
                        .matcher(withoutFixedNumbers(text.getValue(), settings.get("goal")))
                        .results()
                        .map(found -> "%s says “%s”, which may not hold in another learner's world."
                                .formatted(text.getKey(), found.group())))
                .findFirst();
    }

    private static String withoutFixedNumbers(String text, Node goals) {
        return AMOUNT.matcher(LIST_NUMBER.matcher(text).replaceAll("")).replaceAll(amount -> {
            String key =
                    switch (amount.group(2)) {
                        case "point" -> "score";
                        case "second" -> "survive";
                        default -> amount.group(2) + "s";
                    };
            return goals.items().stream()
                            .anyMatch(goal -> goal.isMap() && goal.get(key).is(amount.group(1)))
                    ? ""
                    : amount.group();
        });
    }
}
