package fourghosts.server.language;

import fourghosts.lessons.script.Problem;

/** What came of reading a learner's code: a {@link Script} to run, or the first thing to mend. */
public sealed interface Reading permits Script, Reading.Unreadable {
    /** The code has a blank or a syntax error, so none of it runs. */
    record Unreadable(Problem problem) implements Reading {}
}
