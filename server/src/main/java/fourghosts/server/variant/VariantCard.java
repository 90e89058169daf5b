package fourghosts.server.variant;

import fourghosts.engine.replay.Frame;
import fourghosts.engine.replay.Recording;
import fourghosts.engine.replay.Replay;
import fourghosts.engine.world.World;
import fourghosts.lessons.Lesson;
import fourghosts.lessons.goal.GoalItem;
import fourghosts.server.classes.Learner;
import java.util.List;

/**
 * One learner's variant, as their teacher sees it.
 *
 * @param layout the same for two learners only if they share a world
 * @param route Pac-Man's tile at each tick of the solution
 */
record VariantCard(
        String learnerId,
        String name,
        String layout,
        boolean mirrored,
        List<String> rows,
        Frame start,
        List<GoalItem> goals,
        List<List<Integer>> route,
        String solution) {

    static VariantCard of(Learner learner, Variant variant, Lesson lesson, Variants variants) {
        Lesson own = variants.apply(variant, lesson);
        World world = own.world();
        List<Frame> frames = new Replay(world, Recording.of(variant.moves())).frames();
        return new VariantCard(
                learner.id(),
                learner.name(),
                variant.layout().name(),
                variant.layout().mirrored(),
                world.maze().rows(),
                frames.get(0),
                own.checklist().items(),
                frames.stream()
                        .limit(variant.moves().size() + 1L)
                        .map(frame -> List.of(frame.pac().x(), frame.pac().y()))
                        .toList(),
                own.solution().text());
    }
}
