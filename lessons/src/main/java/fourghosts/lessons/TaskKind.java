package fourghosts.lessons;

import fourghosts.engine.Words;

/** What a lesson has the learner do. */
public enum TaskKind {
    BLANK("Fill the blank"),
    WRITE("Write it"),
    DEBUG("Mend it"),
    ORDER("Put in order"),
    PREDICT("Predict"),
    ANSWER("Work it out"),
    GHOST("Write a ghost");

    private final String label;

    TaskKind(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}
