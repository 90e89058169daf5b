package fourghosts.server.sandbox;

/** Why a script is played, which decides how much it may cost. */
public enum Purpose {
    /** The learner pressed Run: the job's whole budget, in the slow lane if need be. */
    RUN,
    /** The live path while they type: only the small budget, and never the slow lane. */
    PREVIEW
}
