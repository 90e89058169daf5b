package fourghosts.server.assignment;

import fourghosts.server.account.Form;
import fourghosts.server.account.Refusal;
import fourghosts.server.classes.SchoolClass;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Times as a class reads and types them. */
public record ClassTime(ZoneId zone) {
    private static final DateTimeFormatter WORDS = DateTimeFormatter.ofPattern("EEE d MMM, HH:mm", Locale.ENGLISH);
    private static final int FIRST_YEAR = 2000;
    private static final int LAST_YEAR = 2100;

    public static ClassTime of(SchoolClass schoolClass) {
        return new ClassTime(schoolClass.timeZone());
    }

    /** "Mon 4 Jan, 15:30". */
    public String words(Instant time) {
        return WORDS.format(time.atZone(zone));
    }

    public String zoneName() {
        return zone.getId().replace('_', ' ');
    }

    /** The fields NAMEDate and NAMETime as they show this time. */
    Map<String, List<String>> fields(String name, Instant time) {
        ZonedDateTime local = time.atZone(zone);
        return Map.of(
                name + "Date", List.of(local.toLocalDate().toString()),
                name + "Time", List.of(local.toLocalTime().toString()));
    }

    /** Reads those two fields; empty if both are blank. A day alone means the usual time on that day. */
    Optional<Instant> read(Form form, String name, LocalTime usual) {
        String date = form.value(name + "Date").strip();
        String time = form.value(name + "Time").strip();
        if (date.isEmpty() && time.isEmpty()) {
            return Optional.empty();
        }
        if (date.isEmpty()) {
            throw new Refusal("A time needs a day too. Choose the day, or clear the time.");
        }
        try {
            LocalDate day = LocalDate.parse(date);
            if (day.getYear() < FIRST_YEAR || day.getYear() > LAST_YEAR) {
                throw new Refusal("Check the year: it must be from " + FIRST_YEAR + " to " + LAST_YEAR + ".");
            }
            return Optional.of(ZonedDateTime.of(day, time.isEmpty() ? usual : LocalTime.parse(time), zone)
                    .toInstant());
        } catch (DateTimeParseException unreadable) {
            throw new Refusal("Write the day like 2030-01-31 and the time like 15:30.");
        }
    }
}
