package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Change;
import fourghosts.server.language.finding.Finding;
import fourghosts.server.language.finding.Repair;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Parsing;
import fourghosts.server.language.source.Token;
import java.util.List;

/** Tries repairs on a copy of the code, to see how far the parser then gets. */
record RepairTrial(Code code, Token stuckAt) {
    private static final int NO_FURTHER = -1;

    /** The repair that gets furthest, or none. A guess has to mend its whole line. */
    List<Repair> best(Finding finding) {
        boolean wholeLine = finding.guess() && !stuckAt.isEdge();
        int furthest = wholeLine ? stuckAt.lastOnLine().start() : NO_FURTHER;
        List<Repair> best = List.of();
        for (Repair repair : finding.repairs()) {
            int reached = reach(repair);
            if (reached > furthest) {
                furthest = reached;
                best = List.of(repair);
            }
        }
        return best;
    }

    private int reach(Repair repair) {
        Code repaired = new Code(repair.applyTo(code.text()));
        if (!(Parsing.of(repaired) instanceof Parsing.Failed failure)) {
            return Integer.MAX_VALUE;
        }
        int reached = beforeRepair(repaired.at(failure.offset()).start(), repair);
        boolean fewerUnpaired = reached == stuckAt.start() && unpaired(repaired) < unpaired(code);
        return reached > stuckAt.start() || fewerUnpaired ? reached : NO_FURTHER;
    }

    /** Where an offset was before the repair. To stumble inside the new text is no progress. */
    private static int beforeRepair(int offset, Repair repair) {
        int original = offset;
        for (Change change : repair.changes()) {
            if (original < change.start()) {
                break;
            }
            if (original < change.start() + change.text().length()) {
                return NO_FURTHER;
            }
            original -= change.growth();
        }
        return original;
    }

    private static long unpaired(Code code) {
        return code.tokens().stream()
                .filter(t -> (t.opens() || t.closes()) && !t.isPaired())
                .count();
    }
}
