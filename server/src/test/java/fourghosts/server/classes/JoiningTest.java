package fourghosts.server.classes;

import static fourghosts.server.testing.school.Person.location;
import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.server.testing.school.Person;
import fourghosts.server.testing.school.TestSchool;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("storage")
class JoiningTest {
    private final TestSchool school = TestSchool.shared();
    private final Person teacher = school.teacher().browser();
    private final SchoolClass schoolClass = school.newClass(school.teacher());
    private final String link = schoolClass.joinCode().path();

    private List<Learner> learners() {
        return school.wiring().learners().in(schoolClass.id());
    }

    @Test
    void aCodeTypedAnyhowLeadsToACard() {
        Person ada = school.visitor();
        String typed = schoolClass.joinCode().spaced().toLowerCase(Locale.ROOT).replace(' ', '+');
        assertThat(location(ada.get("/join?code=+" + typed))).isEqualTo(link);
        assertThat(location(ada.post(link, "name", "李 明"))).isEqualTo("/welcome");
        assertThat(ada.get("/welcome").body()).contains(learners().get(0).secret(), "player");
    }

    @Test
    void aKnownNameNeedsItsSecretOrIsSomeoneElse() {
        Learner known = school.newLearner(schoolClass, "Zoé Modèle");
        Person zoe = school.visitor();
        assertThat(zoe.post(link, "name", "zoe  modele").body()).contains("in the class already");
        assertThat(zoe.post(link, "name", "zoe modele", "secret", "a guess").statusCode())
                .isEqualTo(422);
        assertThat(location(zoe.post(link, "name", "zoe modele", "secret", known.secret())))
                .isEqualTo("/work");
        assertThat(learners()).hasSize(1);

        school.visitor().post(link, "name", "Zoé Modèle", "namesake", "yes");
        assertThat(learners()).hasSize(2);
    }

    @Test
    void lockingAndRenewingStopNewcomersButNotCards() {
        Learner ada = school.newLearner(schoolClass, "Ada");
        teacher.post(schoolClass.path() + "/code/lock");
        assertThat(school.visitor().post(link, "name", "Ben").body()).contains("locked");
        teacher.post(schoolClass.path() + "/code/unlock");
        assertThat(school.visitor().get(link).statusCode()).isEqualTo(200);
        teacher.post(schoolClass.path() + "/code/renew");
        assertThat(school.visitor().post(link, "name", "Ben").body()).contains("No class has that code");
        assertThat(school.signedIn(ada).isSignedIn()).isTrue();
        assertThat(learners()).hasSize(1);
    }

    @Test
    void aWholeClassGetsInFromTheAddressOfSomeoneWhoGuessesWildly() throws Exception {
        Person guesser = school.visitor();
        List<Integer> guesses = IntStream.range(0, 30)
                .mapToObj(n -> guesser.get("/join/WRONG" + n).statusCode())
                .toList();
        assertThat(guesses).startsWith(422).contains(429);

        ExecutorService room = Executors.newFixedThreadPool(35);
        List<Callable<String>> joining = IntStream.range(0, 35)
                .<Callable<String>>mapToObj(n -> () -> location(school.visitor().post(link, "name", "Sam " + n)))
                .toList();
        for (Future<String> reply : room.invokeAll(joining)) {
            assertThat(reply.get()).isEqualTo("/welcome");
        }
        List<Callable<Boolean>> signingIn = learners().stream()
                .<Callable<Boolean>>map(sam -> () -> school.signedIn(sam).isSignedIn())
                .toList();
        for (Future<Boolean> reply : room.invokeAll(signingIn)) {
            assertThat(reply.get()).isTrue();
        }
        room.shutdown();
        assertThat(learners()).hasSize(35);
    }
}
