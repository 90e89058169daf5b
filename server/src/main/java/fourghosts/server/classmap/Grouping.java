package fourghosts.server.classmap;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Sorts runs into groups that are few enough to read, however many places they ended in. */
final class Grouping {
    private static final int MOST_PLACES_PER_CAUSE = 3;

    record Bunch(Cause cause, List<Latest> runs) {}

    private record Spot(Cause cause, int maze) {}

    private static final Comparator<Bunch> ORDER = Comparator.comparing(
                    (Bunch bunch) -> bunch.cause().kind() == Cause.Kind.PASSED)
            .thenComparing(bunch -> -bunch.runs().size())
            .thenComparing(bunch -> bunch.cause().words() + bunch.cause().advice());

    private Grouping() {}

    static List<Bunch> of(List<Latest> runs) {
        return runs.stream().collect(groupingBy(run -> run.cause().at(null))).values().stream()
                .flatMap(alike -> byPlace(alike).stream())
                .sorted(ORDER)
                .toList();
    }

    /** The places that several learners share keep their own groups, and the rest make one. */
    private static List<Bunch> byPlace(List<Latest> alike) {
        List<Bunch> places = alike.stream()
                .collect(groupingBy(
                        run -> new Spot(
                                run.cause(),
                                run.cause().place() == null ? 0 : run.place().maze()),
                        toList()))
                .entrySet()
                .stream()
                .map(spot -> new Bunch(spot.getKey().cause(), spot.getValue()))
                .sorted(ORDER)
                .toList();
        int shared = (int) places.stream()
                .limit(MOST_PLACES_PER_CAUSE)
                .filter(place -> place.runs().size() > 1)
                .count();
        if (places.size() <= shared + 1) {
            return places;
        }
        List<Bunch> kept = new ArrayList<>(places.subList(0, shared));
        List<Latest> rest = places.stream()
                .skip(shared)
                .flatMap(place -> place.runs().stream())
                .toList();
        kept.add(new Bunch(alike.get(0).cause().scattered(shared > 0), rest));
        return kept;
    }
}
