package fourghosts.server.classmap;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingInt;
import static java.util.stream.Collectors.toList;

import fourghosts.engine.Tile;
import fourghosts.server.classmap.ClassMap.Layer;
import fourghosts.server.classmap.ClassMap.Showing;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Adds a group's routes up. Every list is sorted by its content, so its order says nothing about who is who. */
final class Layers {
    private Layers() {}

    static List<Layer> of(List<Latest> runs, boolean filmed) {
        return runs.stream().collect(groupingBy(run -> run.place().maze(), TreeMap::new, toList())).entrySet().stream()
                .map(each -> layer(
                        each.getKey(),
                        each.getValue().stream().map(Latest::trace).toList(),
                        filmed))
                .toList();
    }

    private static Layer layer(int maze, List<Trace> traces, boolean filmed) {
        return new Layer(
                maze,
                tally(
                        traces.stream().flatMap(trace -> trace.hops().stream()),
                        Comparator.comparingInt(Trace.Hop::low).thenComparingInt(Trace.Hop::high),
                        (hop, count) -> List.of(
                                Tile.xOf(hop.low()),
                                Tile.yOf(hop.low()),
                                Tile.xOf(hop.high()),
                                Tile.yOf(hop.high()),
                                count)),
                tally(
                        traces.stream().map(Trace::end).filter(Objects::nonNull),
                        Comparator.comparingInt(Tile::index),
                        (end, count) -> List.of(end.x(), end.y(), count)),
                filmed
                        ? tally(traces.stream().map(Trace::film), Comparator.comparing(Film::places), Showing::new)
                        : List.of());
    }

    /** The commonest first. */
    private static <T, R> List<R> tally(Stream<T> things, Comparator<T> ties, BiFunction<T, Integer, R> counted) {
        return things.collect(groupingBy(thing -> thing, summingInt(thing -> 1))).entrySet().stream()
                .sorted(Map.Entry.<T, Integer>comparingByValue()
                        .reversed()
                        .thenComparing(Map.Entry.comparingByKey(ties)))
                .map(each -> counted.apply(each.getKey(), each.getValue()))
                .toList();
    }
}
