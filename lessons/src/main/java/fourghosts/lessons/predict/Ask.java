package fourghosts.lessons.predict;

import fourghosts.engine.Words;

/** What a question asks, and how it is answered. */
public enum Ask {
    TURN(Pick.DIRECTION),
    AIM(Pick.TILE),
    TARGET(Pick.TILE),
    GAP(Pick.NUMBER),
    TILE(Pick.TILE),
    END(Pick.TILE);

    public enum Pick {
        DIRECTION,
        TILE,
        NUMBER;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    private final Pick pick;

    Ask(Pick pick) {
        this.pick = pick;
    }

    @Override
    public String toString() {
        return Words.of(this);
    }

    public Pick pick() {
        return pick;
    }

    boolean isAboutAGhost() {
        return this != TILE && this != END;
    }
}
