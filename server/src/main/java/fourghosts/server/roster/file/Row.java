package fourghosts.server.roster.file;

import fourghosts.server.account.Names;
import java.util.List;

/** One line of a table, numbered from 1 as a spreadsheet shows it. */
record Row(long number, List<String> cells) {
    /** Gradebooks run to hundreds of columns, but say who a learner is in the first few. */
    static final int MAX_COLUMNS = 200;

    /** The cell as the file has it. Rows may be short. */
    String raw(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    String cell(int column) {
        return Names.tidy(raw(column));
    }

    boolean isBlank() {
        return cells.stream().allMatch(cell -> Names.tidy(cell).isEmpty());
    }
}
