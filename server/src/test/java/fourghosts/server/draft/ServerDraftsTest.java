package fourghosts.server.draft;

import static fourghosts.server.testing.school.TestClass.CORNER;
import static fourghosts.server.testing.school.TestClass.FAILS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fourghosts.server.testing.school.Pupil;
import fourghosts.server.testing.school.TestClass;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("storage")
class ServerDraftsTest {
    private final TestClass room = new TestClass();
    private final Pupil ada = room.ada;

    @Test
    void aDraftIsOnAnyDeviceExactlyAsWrittenAndIsNobodyElses() {
        String code = "// \0 \ud83d é 👻 </script>\r\nleft()";
        ada.put("/api/drafts", Map.of("name", CORNER, "code", code, "writer", "page", "edit", 1));

        Pupil atHome = room.signIn(ada.learner());
        assertThat(atHome.get("/api/drafts?name=" + CORNER).at("/draft/code").asText())
                .isEqualTo(code);
        assertThat(atHome.page("/lessons/" + CORNER)).contains("left()").doesNotContain("</script>\\r");
        assertThat(room.ben.history(CORNER)).isEmpty();
        assertThat(room.square(ada, CORNER).path("status").asText()).isEqualTo("Working");
    }

    @Test
    void typingIsOneVersionUntilTimePassesOrMuchIsDeleted() {
        ada.save(CORNER, "right(", "page", 1, 0);
        ada.save(CORNER, "right(4)", "page", 2, 1);
        room.pass(Duration.ofMinutes(2));
        ada.save(CORNER, "right(4) down(2)", "page", 3, 2);
        ada.save(CORNER, "", "page", 4, 3);

        assertThat(ada.history(CORNER)).containsExactly("", "right(4) down(2)", "right(4)");
    }

    @Test
    void aSecondDeviceIsToldOfTheVersionThatItDidNotSeeAndBothAreKept() {
        long seen =
                ada.save(CORNER, "right(1)", "school", 1, 0).path("revision").asLong();
        ada.save(CORNER, "right(2)", "school", 2, seen);

        JsonNode clash = ada.save(CORNER, "right(3)", "home", 1, seen);
        JsonNode caughtUp =
                ada.save(CORNER, "right(4)", "phone", 1, clash.path("revision").asLong());

        assertThat(clash.path("rival").asText()).isEqualTo("right(2)");
        assertThat(caughtUp.has("rival")).isFalse();
        assertThat(ada.history(CORNER)).containsExactly("right(4)", "right(3)", "right(2)");
    }

    @Test
    void aLateOrRepeatedRequestChangesNothing() {
        ada.save(CORNER, "right(2)", "school", 2, 0);
        ada.save(CORNER, "right(1)", "school", 1, 0);
        ada.save(CORNER, "down(9)", "home", 1, 1);
        ada.save(CORNER, "right(2)", "school", 2, 0);

        assertThat(ada.history(CORNER)).containsExactly("down(9)", "right(2)");
    }

    @Test
    void theHistoryKeepsTwentyVersionsAndThenOneADay() {
        ada.save(CORNER, "morning", "a", 1, 0);
        ada.save(CORNER, "evening", "b", 1, 0);
        room.moveTo(1, "09:00");
        for (int number = 1; number <= 25; number++) {
            ada.save(CORNER, "try " + number, "page" + number, 1, 0);
        }

        assertThat(ada.history(CORNER)).hasSize(22).startsWith("try 25").endsWith("try 6", "try 5", "evening");
    }

    @Test
    void aBadDraftIsRefusedAndTheLastGoodOneStays() {
        ada.save(CORNER, FAILS, "page", 1, 0);

        assertThat(Stream.of(
                                Map.of("name", CORNER, "code", "x".repeat(100_001), "writer", "page"),
                                Map.of("name", CORNER, "writer", "page"),
                                Map.of("name", "a\0b", "code", "", "writer", "page"),
                                Map.of("name", CORNER, "code", "", "writer", "two words"))
                        .map(body -> ada.put("/api/drafts", body).statusCode()))
                .containsExactly(413, 400, 400, 400);
        assertThat(ada.history(CORNER)).containsExactly(FAILS);
    }
}
