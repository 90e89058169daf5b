package fourghosts.server.classes;

import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The time zones that a class can have. */
public final class TimeZones {
    private static final List<String> PLACES = ZoneId.getAvailableZoneIds().stream()
            .filter(id -> id.matches("UTC|(Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific)/.*"))
            .toList();

    private TimeZones() {}

    public static List<String> choices(ZoneId current) {
        return Stream.concat(PLACES.stream(), Stream.of(current.getId()))
                .distinct()
                .sorted()
                .toList();
    }

    static Optional<ZoneId> named(String id) {
        return Optional.of(id).filter(ZoneId.getAvailableZoneIds()::contains).map(ZoneId::of);
    }
}
