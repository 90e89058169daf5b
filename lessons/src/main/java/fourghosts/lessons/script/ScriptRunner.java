package fourghosts.lessons.script;

/** Plays learners' code somewhere safe. */
@FunctionalInterface
public interface ScriptRunner {
    /**
     * Blocks until the script has ended in every world. A learner's mistake is part of the result;
     * an unchecked exception means that the job was refused or that the runner itself failed.
     */
    ScriptResult run(ScriptJob job);
}
