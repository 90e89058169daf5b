package fourghosts.server.bench;

import java.io.PrintStream;

/** The benchmark's Markdown table, printed a row at a time as the figures come. */
final class Table {
    private final PrintStream out;

    Table(PrintStream out) {
        this.out = out;
        out.println("| Work | Measured | Baseline or ratio | Target | |");
        out.println("|---|---|---|---|---|");
    }

    void add(Row row) {
        out.println(row.markdown());
    }
}
