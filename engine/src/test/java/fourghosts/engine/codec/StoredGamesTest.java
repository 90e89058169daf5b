package fourghosts.engine.codec;

import static org.assertj.core.api.Assertions.assertThat;

import fourghosts.engine.Time;
import fourghosts.engine.replay.Frame;
import fourghosts.engine.replay.Replay;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Shares and attempts must replay the same in every later release. The file holds stored games on
 * every built-in maze and rule set; add lines to it, but never change one.
 */
public class StoredGamesTest {
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/stored-games.csv", maxCharsPerColumn = 20_000)
    void aStoredGameStillPlaysTheSame(String title, String digest, String stored) throws NoSuchAlgorithmException {
        assertThat(digestOf(Codec.fromText(stored))).as(title).isEqualTo(digest);
    }

    /** Covers what a frame must never change, and leaves it free to gain fields. */
    public static String digestOf(Replay replay) throws NoSuchAlgorithmException {
        StringBuilder play = new StringBuilder(replay.start().game().maze().toString());
        for (Frame frame : replay.frames()) {
            play.append(Arrays.asList(
                    Time.units(frame.time()),
                    frame.mode(),
                    frame.score(),
                    frame.lives(),
                    frame.pac().x(),
                    frame.pac().y()));
            for (Frame.GhostView ghost : frame.ghosts()) {
                play.append(
                        Arrays.asList(ghost.x(), ghost.y(), ghost.state(), ghost.next(), ghost.target(), ghost.aim()));
            }
        }
        byte[] hash =
                MessageDigest.getInstance("SHA-256").digest(play.toString().getBytes(StandardCharsets.UTF_8));
        return HexFormat.of().formatHex(hash, 0, 8);
    }
}
