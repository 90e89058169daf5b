package fourghosts.server.language;

import java.util.Locale;
import java.util.ResourceBundle;
import java.util.Set;

/**
 * One file of the catalogue in {@code resources/messages}: UTF-8 properties whose values are {@link
 * String#format} patterns, so that braces and apostrophes need no escaping and a translation can
 * reorder its values with {@code %2$s}.
 */
public final class Messages {
    static final Messages LANGUAGE = new Messages("language");

    private final ResourceBundle bundle;

    /** Opens {@code messages/NAME.properties}. */
    public Messages(String name) {
        bundle = ResourceBundle.getBundle("messages." + name, Locale.ROOT);
    }

    public String text(String key, Object... values) {
        return String.format(Locale.ROOT, bundle.getString(key), values);
    }

    public Set<String> keys() {
        return bundle.keySet();
    }
}
