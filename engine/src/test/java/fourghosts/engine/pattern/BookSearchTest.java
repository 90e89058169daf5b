package fourghosts.engine.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.Move;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BookSearchTest {
    @ParameterizedTest
    @ValueSource(ints = {9, 256})
    void findsAPerfectPatternForAOneSecondFrightAndForTheKillScreen(int level) {
        assertThat(new LevelSearch(level, 1, stage -> {}).find().orElseThrow().isPerfectOn(level))
                .isTrue();
    }

    @Test
    void aPatternThatDoesNotFinishItsLevelIsWorthNothing() {
        assertThat(new Pattern(List.of(Move.LEFT, Move.LEFT)).pointsOn(1)).isZero();
    }

    @Test
    void anUnfinishedBookReadsBackFromItsScript() {
        var shared = new Pattern(List.of(Move.LEFT, Move.LEFT, Move.STAY));
        PatternBook book = PatternBook.EMPTY.with(2, new Pattern(List.of(Move.UP)));
        for (int level : List.of(1, 3, 4, 5, 7, 8)) {
            book = book.with(level, shared);
        }
        String script = BookScript.write(book);
        assertThat(script).contains("// Levels 1, 3 to 5, 7, 8\n");
        assertThat(BookScript.read(script)).isEqualTo(book);
        assertThat(BookScript.read(script.replace("\n", "\r\n"))).isEqualTo(book);
    }
}
