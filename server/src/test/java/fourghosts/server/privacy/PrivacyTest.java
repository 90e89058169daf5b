package fourghosts.server.privacy;

import static fourghosts.server.testing.school.TestClass.CORNER;
import static fourghosts.server.testing.school.TestClass.ONE_STAR;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.server.testing.Api;
import fourghosts.server.testing.school.Pupil;
import fourghosts.server.testing.school.TestClass;
import java.sql.DatabaseMetaData;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("storage")
class PrivacyTest {
    private final TestClass room = new TestClass();
    private final Pupil ada = room.ada;
    private final String adasPath = ada.learner().path();
    private String adasShare;
    private String bensShare;

    @BeforeEach
    void leaveEveryKindOfTrace() {
        String path = room.assign("lesson", CORNER, "dueDate", room.day(1), "for", "some", "learner", ada.id());
        room.teacher.post(path + "/extensions", "learner", ada.id(), "dueDate", room.day(2));
        ada.run(CORNER, ONE_STAR);
        ada.save(CORNER, "a draft", "page", 1, 0);
        room.teacher.post(ada.review(CORNER) + "/comments", "words", "A \"comment\"");
        adasShare = ada.share("left(1)");
        bensShare = room.ben.share("left(2)");
    }

    /** Looks through every row of every table. */
    private List<String> tablesThatMention(String id) {
        return room.server().database().read(handle -> handle
                .queryMetadata((DatabaseMetaData about) ->
                        about.getTables(null, about.getConnection().getSchema(), "%", new String[] {"TABLE"}))
                .map((row, unused) -> row.getString("TABLE_NAME"))
                .list()
                .stream()
                .filter(table -> handle.select("SELECT * FROM " + table)
                        .mapToMap()
                        .list()
                        .toString()
                        .contains(id))
                .toList());
    }

    private int statusOf(String share) {
        return room.school.visitor().get(share).statusCode();
    }

    @Test
    void aLearnersExportHoldsAllThatIsTheirsButNoWayToSignIn() {
        var reply = room.teacher.get(adasPath + "/export");
        JsonNode export = Api.json(reply);

        assertThat(export.path("name").asText()).isEqualTo("Ada Example");
        assertThat(export.at("/attempts/0/code").asText()).isEqualTo(ONE_STAR);
        assertThat(export.at("/attempts/0/created_at").asText()).startsWith(room.day(0) + "T09:00");
        assertThat(export.at("/drafts/0/code").asText()).isEqualTo("a draft");
        assertThat(export.at("/comments/0/words").asText()).isEqualTo("A \"comment\"");
        assertThat(export.at("/shares/0/source/code").asText()).isEqualTo("left(1)");
        assertThat(tablesThatMention(ada.id()))
                .filteredOn(table -> export.path(table).isEmpty())
                .containsExactlyInAnyOrder("learners", "sessions");
        assertThat(reply.body()).doesNotContain(ada.learner().secret(), room.ben.id(), "token");
    }

    @Test
    void aClassesExportHoldsRemovedLearnersToo() {
        room.teacher.post(room.ben.learner().path() + "/remove");
        var reply = room.teacher.get(room.path("/export"));

        assertThat(Api.json(reply).path("learners")).hasSize(2);
        assertThat(Api.json(reply).path("assignments")).hasSize(1);
        assertThat(reply.body())
                .contains("left(2)", "a draft")
                .doesNotContain(
                        room.schoolClass.joinCode().text(), ada.learner().secret());
    }

    @Test
    void erasingALearnerLeavesNoTraceOfThemAndTouchesNobodyElse() {
        assertThat(room.teacher.post(adasPath + "/erase", "confirmation", "yes").statusCode())
                .isEqualTo(422);
        assertThat(statusOf(adasShare)).isEqualTo(200);

        room.teacher.post(adasPath + "/erase", "confirmation", " Erase");

        assertThat(tablesThatMention(ada.id())).isEmpty();
        assertThat(statusOf(adasShare)).isEqualTo(404);
        assertThat(statusOf(bensShare)).isEqualTo(200);
        assertThat(ada.browser().isSignedIn()).isFalse();
    }

    @Test
    void erasingAClassLeavesNoTraceOfItOrItsLearners() {
        room.teacher.post(room.path("/erase"), "confirmation", "erase");

        assertThat(Stream.of(room.schoolClass.id(), ada.id(), room.ben.id())
                        .flatMap(id -> tablesThatMention(id).stream()))
                .isEmpty();
        assertThat(Stream.of(adasShare, bensShare).map(this::statusOf)).containsOnly(404);
    }

    @Test
    void aShareShowsNoNameAndItsAuthorOrTheirTeacherCanDeleteIt() {
        assertThat(room.school.visitor().get(adasShare).body()
                        + room.school
                                .visitor()
                                .get(adasShare.replace("/s/", "/api/shares/"))
                                .body())
                .doesNotContain("Ada Example", ada.id(), ada.learner().username());
        assertThat(room.teacher.get(adasPath + "/work").body()).contains(adasShare);
        assertThat(room.ben.browser().post(adasShare + "/delete").statusCode()).isEqualTo(403);

        room.teacher.post(adasShare + "/delete");
        room.ben.browser().post(bensShare + "/delete");
        assertThat(Stream.of(adasShare, bensShare).map(this::statusOf)).containsOnly(404);
    }
}
