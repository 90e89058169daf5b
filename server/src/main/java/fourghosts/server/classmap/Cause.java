package fourghosts.server.classmap;

import fourghosts.engine.GhostName;
import fourghosts.engine.Tile;
import fourghosts.engine.Words;
import org.jspecify.annotations.Nullable;

/**
 * Why a run ended as it did. It holds nothing that a learner typed, so it can go on a projector.
 *
 * @param what words that follow a count, such as "caught by Pinky"
 * @param place null where the place is no part of the cause
 * @param advice what the lesson says about the mistake, if it recognises it
 */
record Cause(
        Kind kind,
        String what,
        @Nullable GhostName ghost,
        @Nullable Tile place,
        boolean inHiddenWorld,
        @Nullable String advice) {

    enum Kind {
        CAUGHT,
        MISSED,
        ERROR,
        PASSED,
        WAITING;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    static Cause of(Kind kind, String what) {
        return new Cause(kind, what, null, null, false, null);
    }

    Cause at(@Nullable Tile tile) {
        return new Cause(kind, what, ghost, tile, inHiddenWorld, advice);
    }

    Cause inHiddenWorld(boolean hidden) {
        return new Cause(kind, what, ghost, place, hidden, advice);
    }

    Cause advised(@Nullable String words) {
        return new Cause(kind, what, ghost, place, inHiddenWorld, words);
    }

    /** The same cause, for the runs that are left over once its commonest places have their own groups. */
    Cause scattered(boolean besidesOthers) {
        return new Cause(
                kind,
                what + (besidesOthers ? " in other places" : " in various places"),
                ghost,
                null,
                inHiddenWorld,
                advice);
    }

    String words() {
        return what + (place == null ? "" : " at " + place) + (inHiddenWorld ? ", in a hidden world" : "");
    }
}
