package fourghosts.server.sandbox.js;

import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.TruffleStackTrace;
import com.oracle.truffle.api.TruffleStackTraceElement;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.source.SourceSection;
import fourghosts.server.language.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds places in one script, passing over built-ins and code made by eval. It reads the
 * interpreter's own stack, which a script cannot alter as it can {@code Error.stack}.
 */
final class Positions {
    private final Source source;

    Positions(Source source) {
        this.source = source;
    }

    /** The innermost call that is in progress. */
    @Nullable
    Position ofCaller() {
        return Truffle.getRuntime().iterateFrames(frame -> of(frame.getCallNode()));
    }

    @Nullable
    Position of(AbstractTruffleException error) {
        Position position = of(error.getLocation());
        List<TruffleStackTraceElement> trace = TruffleStackTrace.getStackTrace(error);
        for (int i = 0; position == null && trace != null && i < trace.size(); i++) {
            position = of(trace.get(i).getLocation());
        }
        return position;
    }

    @Nullable
    Position of(@Nullable Node node) {
        SourceSection section = node == null ? null : node.getEncapsulatingSourceSection();
        if (section == null || !section.isAvailable() || !section.getSource().equals(source)) {
            return null;
        }
        return new Position(section.getStartLine(), section.getStartColumn());
    }
}
