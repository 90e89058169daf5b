package fourghosts.lessons.judge;

import fourghosts.lessons.fact.Facts;
import fourghosts.lessons.fact.Run;
import fourghosts.lessons.goal.Checklist;
import fourghosts.lessons.goal.Finding;
import fourghosts.lessons.goal.Objective;
import fourghosts.lessons.goal.Reference;
import fourghosts.lessons.goal.Trial;
import fourghosts.lessons.script.Problem;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** How a run did in one world. */
final class Assessment {
    final Run run;
    final boolean hidden;
    private final Trial trial;
    private final Map<Objective, Finding> findings = new LinkedHashMap<>();

    Assessment(Run run, boolean hidden, Checklist checklist, Reference reference) {
        this.run = run;
        this.hidden = hidden;
        trial = new Trial(run, checklist, reference);
        checklist.goals().forEach(goal -> findings.put(goal, goal.examine(trial)));
    }

    boolean passed() {
        return run.failure() == null && findings.values().stream().allMatch(Finding::met);
    }

    /** The error, or else the first thing that is missing. */
    String summary() {
        Problem failure = run.failure();
        if (failure != null) {
            return failure.message();
        }
        return findings.values().stream()
                .map(Finding::missing)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("Every goal is met.");
    }

    List<Verdict.Item> checklist() {
        return findings.entrySet().stream()
                .map(each -> item(each.getKey(), each.getValue()))
                .toList();
    }

    Verdict.Item examine(Objective objective) {
        return item(objective, objective.examine(trial));
    }

    private Verdict.Item item(Objective objective, Finding finding) {
        // Code that never started has met nothing, not even "never bump into a wall".
        if (run.failure() != null && run.lastTick() == 0) {
            return new Verdict.Item(objective.text(), false, null, null);
        }
        Integer metAt = finding.met() ? finding.metAt() : null;
        return new Verdict.Item(objective.text(), finding.met(), metAt, finding.missing());
    }

    /** The facts by which a mistake is recognised. */
    Facts facts() {
        Map<String, Object> extras = new HashMap<>();
        Set<String> unmet = new HashSet<>();
        findings.forEach((objective, finding) -> {
            finding.clues().forEach(extras::putIfAbsent);
            if (!finding.met()) {
                unmet.add(objective.key());
            }
        });
        extras.put("unmet", unmet);
        extras.put("hidden", hidden);
        return Facts.of(run, extras);
    }
}
