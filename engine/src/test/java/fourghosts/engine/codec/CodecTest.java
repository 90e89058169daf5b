package fourghosts.engine.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import fourghosts.engine.Fixtures;
import fourghosts.engine.GhostName;
import fourghosts.engine.Move;
import fourghosts.engine.RandomGames;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.world.World;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class CodecTest {
    private final Replay sample = new Replay(
                    Fixtures.world("{'rules': 'sequel', 'seed': -1, 'levels': 2, 'minSeconds': 0.75}"),
                    Recording.builder()
                            .print("héllo 👻")
                            .aim(GhostName.INKY, -5, 900)
                            .move(Move.LEFT, 2)
                            .mark(-1, 3, "red")
                            .move(Move.STAY, 0)
                            .answer("[1,2]")
                            .build(),
                    Set.of(GhostName.INKY))
            .cutShort();

    @Test
    void everyPartOfAReplaySurvives() {
        assertThat(Codec.fromText(Codec.toText(sample))).isEqualTo(sample);
        assertThat(Codec.decodeWorld(Codec.encode(sample.world()))).isEqualTo(sample.world());
        assertThat(Codec.decodeRecording(Codec.encode(sample.recording()))).isEqualTo(sample.recording());
    }

    @Property(tries = 20, seed = "7", shrinking = ShrinkingMode.OFF)
    void anyGameSurvives(@ForAll long seed) {
        Replay replay = RandomGames.replay(seed);
        assertThat(Codec.decodeReplay(Codec.encode(replay))).isEqualTo(replay);
    }

    @Test
    void damagedBytesGiveAValueOrACodecExceptionAndNothingElse() {
        Random random = new Random(8);
        Map<Function<byte[], Object>, byte[]> decoders = new LinkedHashMap<>();
        decoders.put(Codec::decodeWorld, Codec.encode(sample.world()));
        decoders.put(Codec::decodeRecording, Codec.encode(sample.recording()));
        decoders.put(Codec::decodeReplay, Codec.encode(sample));
        decoders.forEach((decoder, bytes) -> {
            for (int i = 0; i < 1000; i++) {
                byte[] damaged = Arrays.copyOf(bytes, i % 4 == 0 ? 1 + random.nextInt(bytes.length) : bytes.length);
                damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
                Throwable thrown =
                        catchThrowable(() -> assertThat(decoder.apply(damaged)).isNotNull());
                assertThat(thrown == null || thrown instanceof CodecException)
                        .as("%s", thrown)
                        .isTrue();
            }
        });
    }

    @Test
    void aReplayThatInflatesPastTheLimitIsRefused() {
        Recording huge =
                Recording.builder().print("x".repeat(Codec.MAX_REPLAY_BYTES)).build();
        byte[] bytes = Codec.encode(new Replay(World.classic(), huge));
        assertThatThrownBy(() -> Codec.decodeReplay(bytes)).hasMessageContaining("larger than");
    }

    @Test
    void anotherVersionOrPlainTextIsRefused() {
        byte[] bytes = Codec.encode(sample.recording());
        bytes[0]++;
        assertThatThrownBy(() -> Codec.decodeRecording(bytes)).hasMessageContaining("this release");
        assertThatThrownBy(() -> Codec.fromText("not a replay!")).isInstanceOf(CodecException.class);
    }
}
