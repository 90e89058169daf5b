package fourghosts.server.worksheet;

import fourghosts.engine.GhostName;
import fourghosts.engine.world.World;
import fourghosts.lessons.predict.Ask;
import fourghosts.lessons.world.Draws;
import fourghosts.server.account.Refusal;
import fourghosts.server.worksheet.Situations.Topic;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Makes a set of sheets. All ask the same kinds of question about the same ghosts, so all are as hard. */
final class SheetMaker {
    static final int QUESTIONS = 4;

    /** From the easiest to the hardest. */
    static final List<Ask> ASKS = List.of(Ask.GAP, Ask.AIM, Ask.TURN);

    private static final List<Ask> FILLERS = List.of(Ask.AIM, Ask.TURN, Ask.GAP);
    private static final int TRIES = 500;

    private final Situations situations;
    private final List<Slot> slots = new ArrayList<>();
    private final Set<String> asked = new HashSet<>();
    private final Set<String> notes = new HashSet<>();

    /** One place on every sheet. Once the maze has no new question for it, it deals the old ones again. */
    private static final class Slot {
        final Topic topic;
        final Item sample;
        final List<Item> dealt = new ArrayList<>();
        boolean exhausted;

        Slot(Topic topic, Item sample) {
            this.topic = topic;
            this.sample = sample;
        }
    }

    /** @throws Refusal if the maze has no room for any question */
    SheetMaker(World world, List<GhostName> cast, List<Ask> asks, int set) {
        situations = new Situations(world, cast);
        List<Ask> wanted = FILLERS.stream().filter(asks::contains).toList();
        List<GhostName> turns = new ArrayList<>(cast);
        Collections.rotate(turns, 1 - set);
        for (int index = 0; index < QUESTIONS; index++) {
            Ask ask = wanted.get(index % wanted.size());
            Slot slot = slot(ask, turns)
                    .or(() -> FILLERS.stream()
                            .flatMap(other -> slot(other, turns).stream())
                            .findFirst())
                    .orElseThrow(
                            () -> new Refusal("This maze has no room for Pac-Man and a ghost. Choose another world."));
            if (slot.topic.ask() != ask) {
                notes.add(
                        ask == Ask.TURN
                                ? "This maze has too few junctions to ask about turns, so other questions stand in."
                                : "No ghost here has an aim to work out on this maze, so other questions stand in.");
            }
            turns.remove(slot.topic.ghost());
            turns.add(slot.topic.ghost());
            slots.add(slot);
        }
        slots.sort(Comparator.comparingInt(slot -> ASKS.indexOf(slot.topic.ask())));
    }

    /** The same seeds in the same order give the same questions, and none comes twice while the maze has others. */
    List<Item> draw(long seed) {
        Random random = Draws.from(seed);
        return slots.stream().map(slot -> deal(slot, random)).toList();
    }

    /** The rules that the questions need. */
    List<String> reminders() {
        return Reminders.of(slots.stream().map(slot -> slot.sample.question()).toList());
    }

    /** Where the sheets are not quite what was asked for. */
    List<String> notes() {
        return notes.stream().sorted().toList();
    }

    /** For the first ghost that suits. Blinky's aim is no question: it is Pac-Man's tile, which the question gives. */
    private Optional<Slot> slot(Ask ask, List<GhostName> ghosts) {
        return ghosts.stream()
                .filter(ghost -> ask != Ask.AIM || ghost != GhostName.BLINKY)
                .map(ghost -> new Topic(ask, ghost))
                .flatMap(topic -> fresh(topic, Draws.from(0)).map(sample -> new Slot(topic, sample)).stream())
                .findFirst();
    }

    private Item deal(Slot slot, Random random) {
        Optional<Item> fresh = slot.exhausted ? Optional.empty() : fresh(slot.topic, random);
        if (fresh.isPresent()) {
            asked.add(fresh.get().question().prompt());
            slot.dealt.add(fresh.get());
            return fresh.get();
        }
        slot.exhausted = true;
        notes.add("This maze is small, so some questions come up more than once.");
        return slot.dealt.isEmpty() ? slot.sample : slot.dealt.get(random.nextInt(slot.dealt.size()));
    }

    private Optional<Item> fresh(Topic topic, Random random) {
        return IntStream.range(0, TRIES)
                .mapToObj(attempt -> situations.draw(topic, random))
                .flatMap(Optional::stream)
                .filter(item -> !asked.contains(item.question().prompt()))
                .findFirst();
    }
}
