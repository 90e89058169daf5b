package fourghosts.server.language.finding;

import fourghosts.server.language.source.Token;
import java.util.Comparator;
import java.util.List;

/**
 * Changes that do not overlap, with the catalogue key of the button that makes them.
 *
 * @param shown the text that the button's label quotes, if it quotes any
 */
public record Repair(String key, String shown, List<Change> changes) {
    public Repair {
        changes = changes.stream()
                .sorted(Comparator.comparingInt(Change::start).thenComparingInt(Change::end))
                .toList();
    }

    public static Repair of(String key, List<Change> changes) {
        return new Repair(key, "", changes);
    }

    public static Repair change(String shown, List<Change> changes) {
        return new Repair("fix.change", shown, changes);
    }

    public static Repair replace(Token token, String text) {
        return replace(token, token, text);
    }

    public static Repair replace(Token first, Token last, String text) {
        return change(text.strip(), List.of(Change.replace(first, last, text)));
    }

    public static Repair add(int offset, String text) {
        return new Repair("fix.add", text.strip(), List.of(Change.insert(offset, text)));
    }

    public static Repair remove(Token token) {
        return new Repair("fix.remove", token.text(), List.of(Change.remove(token, token)));
    }

    public String applyTo(String code) {
        StringBuilder repaired = new StringBuilder();
        int copied = 0;
        for (Change change : changes) {
            repaired.append(code, copied, Math.max(copied, change.start())).append(change.text());
            copied = Math.max(copied, change.end());
        }
        return repaired.append(code, copied, code.length()).toString();
    }
}
