package fourghosts.server.sandbox.commands;

import fourghosts.server.sandbox.js.Realm;

/** A script of the lesson's own went wrong. The learner's can neither catch nor read this. */
public final class LessonScriptException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public LessonScriptException(String script, String cause) {
        super("The " + script + " does not work: " + cause);
    }

    /** Lays a JavaScript error at the lesson's door; anything else, such as a limit, passes as it is. */
    static RuntimeException blame(String script, RuntimeException thrown) {
        return Realm.isScriptError(thrown)
                ? new LessonScriptException(script, String.valueOf(thrown.getMessage()))
                : thrown;
    }
}
