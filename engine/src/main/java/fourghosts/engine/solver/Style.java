package fourghosts.engine.solver;

/** The two ways in which the solver ranks unfinished routes. */
enum Style {
    /** Whatever has done most comes first. It always gets on, but by a long route. */
    GREEDY,
    /** Whatever seems to have the fewest ticks left comes first. It needs a wide beam. */
    THRIFTY;

    private static final int GREEDY_NICHES = 48;

    int perNiche(int width) {
        return this == GREEDY ? 1 + width / GREEDY_NICHES : 1;
    }
}
