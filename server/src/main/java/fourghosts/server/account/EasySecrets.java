package fourghosts.server.account;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.RandomStringUtils;
import org.apache.commons.lang3.RandomUtils;

/** Secrets that a child can copy from a card, such as "panda zebra 473". */
public final class EasySecrets {
    /** No 0, 1 or 5, which look like letters. */
    private static final String DIGITS = "2346789";

    /** No i, l or o, which look like digits or like each other. */
    static final List<String> WORDS = List.of("""
          amber arch badge barn beach bean bear bee bench berry brass brave bread breeze brush \
          bunny bus cactus cake camera camp canvas cape card carpet cat cave cedar cheese cherry \
          chess crab crane cream creek cube cup dance dawn deer desert desk dream drum duck dune \
          dusk earth east egg emu farm feather fence fern ferry fudge game garden gate gem grape \
          grass green guava hamster happy harp hat hawk hazy heart hedge hut jade jam jazz jet \
          jump kayak key map marsh mask maze museum nest panda paper park peach pear pen pepper \
          puppy quartz quest raft raven red reef ruby rug sand scarf seed shark square star \
          stream summer sun swan tea tent thunder tree truck trumpet tuba urban van water wave \
          west wheat yarn zebra""".split(" "));

    private EasySecrets() {}

    public static String create() {
        return ofWords(2);
    }

    static String ofWords(int count) {
        return Stream.generate(() -> WORDS.get(RandomUtils.secure().randomInt(0, WORDS.size())))
                        .limit(count)
                        .collect(Collectors.joining(" "))
                + " "
                + digits(3);
    }

    static String digits(int count) {
        return RandomStringUtils.secure().next(count, DIGITS);
    }

    /** Letter case, spaces and dashes do not matter. */
    static boolean matches(String secret, String typed) {
        return Tokens.same(Names.key(secret), Names.key(typed));
    }
}
