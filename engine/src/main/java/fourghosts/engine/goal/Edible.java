package fourghosts.engine.goal;

/** The kinds of thing that a goal can ask Pac-Man to eat. */
public enum Edible {
    DOT,
    ENERGIZER,
    GHOST,
    FRUIT
}
