package fourghosts.server.draft;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Decides which versions of a draft are worth keeping. */
final class History {
    private static final Duration ONE_VERSION = Duration.ofMinutes(2);
    private static final int RECENT = 20;
    private static final int DAYS = 20;

    record Version(String id, long savedAt) {}

    private History() {}

    /** Whether new code may overwrite a version: the version is young, and most of it lives on. */
    static boolean mayOverwrite(Duration age, String old, String code) {
        int start = StringUtils.getCommonPrefix(old, code).length();
        int end = StringUtils.getCommonPrefix(
                        StringUtils.reverse(old.substring(start)), StringUtils.reverse(code.substring(start)))
                .length();
        return age.compareTo(ONE_VERSION) < 0 && 2 * (start + end) >= old.length();
    }

    /** All but the recent versions and, before those, the last of each day. */
    static List<Version> surplus(List<Version> newestFirst) {
        Set<Long> days = new HashSet<>();
        List<Version> surplus = new ArrayList<>();
        for (Version version : newestFirst.stream().skip(RECENT).toList()) {
            if (days.size() == DAYS
                    || !days.add(Duration.ofMillis(version.savedAt()).toDays())) {
                surplus.add(version);
            }
        }
        return surplus;
    }
}
