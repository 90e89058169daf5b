package fourghosts.server.roster;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.classes.CanvasIdentity;
import fourghosts.server.classes.Identity;
import fourghosts.server.classes.Learner;
import fourghosts.server.roster.file.Roster.Entry;
import java.util.List;
import org.junit.jupiter.api.Test;

class MatchingTest {
    private static Entry line(String name, String schoolId, String email) {
        return new Entry(name, new Identity(schoolId, email, CanvasIdentity.NONE));
    }

    private static Learner imported(String id, String shownName, Entry line) {
        return new Learner(id, "class", shownName, id, "", line.name(), line.identity(), 0, false, false);
    }

    private static List<String> outcome(List<Learner> known, Entry... lines) {
        return Matching.changes(List.of(lines), known).stream()
                .map(change -> (change.known() == null ? "new" : change.known().id()) + ": " + change.name())
                .toList();
    }

    @Test
    void namesakesArePairedOneToOne() {
        Entry ada = line("Ada", "", "");
        assertThat(outcome(List.of(imported("a", "Ada", ada), imported("b", "Ada", ada)), ada, ada, ada))
                .containsExactly("a: Ada", "b: Ada", "new: Ada");
    }

    @Test
    void anIdOutweighsAName() {
        List<Learner> known = List.of(imported("a", "Ada Old", line("Ada Old", "007", "")));
        assertThat(outcome(known, line("Ada Old", "8", ""), line("Ada New", "7", "")))
                .containsExactly("new: Ada Old", "a: Ada New");
        assertThat(outcome(known, line("Ada Old", "8", ""))).containsExactly("new: Ada Old");
    }

    @Test
    void aTeachersRenamingSurvivesTheSameList() {
        Entry benjamin = line("Benjamin", "", "");
        assertThat(outcome(List.of(imported("b", "Ben", benjamin)), benjamin)).containsExactly("b: Ben");
    }

    @Test
    void aLearnerWhoTypedTheirOwnNameGainsAnId() {
        List<Learner> known = List.of(imported("z", "zoe modele", line("", "", "")));
        Change change =
                Matching.changes(List.of(line("Zoé Modèle", "9", "")), known).get(0);
        assertThat(change.kind()).isEqualTo(Change.Kind.UPDATED);
        assertThat(change.identity().schoolId()).isEqualTo("9");
    }

    @Test
    void aSiblingWithTheSameEmailDoesNotTakeTheOthersPlace() {
        Entry ada = line("Ada", "", "home@example.org");
        assertThat(outcome(List.of(imported("a", "Ada", ada)), line("Ben", "", "home@example.org"), ada))
                .containsExactly("new: Ben", "a: Ada");
    }
}
