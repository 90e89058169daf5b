package fourghosts.server.roster;

import fourghosts.server.account.Names;
import fourghosts.server.classes.Identity;
import fourghosts.server.classes.Learner;
import fourghosts.server.roster.file.Roster.Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pairs the lines of a class list with the learners whom a class has already, one to one. */
final class Matching {
    private final List<Entry> entries;
    private final Set<Learner> unmatched = new LinkedHashSet<>();
    private final Map<Integer, Learner> matches = new HashMap<>();

    private Matching(List<Entry> entries, List<Learner> known) {
        this.entries = entries;
        known.stream().sorted(Comparator.comparing(Learner::removed)).forEach(unmatched::add);
    }

    /** One change for each entry, in order. */
    static List<Change> changes(List<Entry> entries, List<Learner> known) {
        var matching = new Matching(entries, known);
        BiPredicate<Identity, Identity> always = (one, other) -> true;
        // Surest first: siblings may share an email, and strangers a name.
        matching.pair((name, identity) -> identity.keys().stream().map(key -> key + " " + nameKey(name)), always);
        matching.pair(
                (name, identity) ->
                        Stream.of(name).filter(key -> identity.keys().isEmpty()),
                always);
        matching.pair((name, identity) -> identity.keys().stream(), Matching::mayBeOne);
        matching.pair((name, identity) -> Stream.of(name), Matching::mayBeOne);
        matching.pair((name, identity) -> Stream.of(nameKey(name)), Matching::mayBeOne);
        return IntStream.range(0, entries.size())
                .mapToObj(index -> new Change(entries.get(index), matching.matches.get(index)))
                .toList();
    }

    /** Matches whoever is left and shares a key, where keys come from a name and an identity. */
    private void pair(BiFunction<String, Identity, Stream<String>> keys, BiPredicate<Identity, Identity> allowed) {
        var byKey = new HashMap<String, List<Learner>>();
        for (Learner learner : unmatched) {
            Stream.of(learner.rosterName(), learner.name())
                    .filter(name -> !name.isEmpty())
                    .flatMap(name -> keys.apply(name, learner.identity()))
                    .distinct()
                    .forEach(key -> byKey.computeIfAbsent(key, unused -> new ArrayList<>())
                            .add(learner));
        }
        for (int index = 0; index < entries.size(); index++) {
            if (matches.containsKey(index)) {
                continue;
            }
            int position = index;
            Entry entry = entries.get(index);
            keys.apply(entry.name(), entry.identity())
                    .flatMap(key -> byKey.getOrDefault(key, List.of()).stream())
                    .filter(learner ->
                            unmatched.contains(learner) && allowed.test(entry.identity(), learner.identity()))
                    .findFirst()
                    .ifPresent(learner -> {
                        unmatched.remove(learner);
                        matches.put(position, learner);
                    });
        }
    }

    /** Different ids mean different learners. An email may have changed. */
    private static boolean mayBeOne(Identity one, Identity other) {
        if (!one.canvas().id().isEmpty() && !other.canvas().id().isEmpty()) {
            return one.canvas().id().equals(other.canvas().id());
        }
        return one.schoolKey().isEmpty()
                || other.schoolKey().isEmpty()
                || one.schoolKey().equals(other.schoolKey());
    }

    private static String nameKey(String name) {
        String key = Names.key(name);
        return key.isEmpty() ? name : key;
    }
}
