package fourghosts.server.worksheet;

import fourghosts.engine.world.BuiltInMaze;
import fourghosts.engine.world.BuiltInMazes;
import fourghosts.engine.world.World;
import fourghosts.engine.world.WorldReader;
import fourghosts.server.assignment.Catalogue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The worlds from which a teacher can print: the built-in mazes, the course and their own exercises. */
public record Sources(Catalogue catalogue) {

    public record Source(String id, String title, String group, Supplier<Optional<World>> world) {}

    List<Source> offeredTo(String teacherId) {
        List<Source> sources = new ArrayList<>();
        for (BuiltInMaze maze : BuiltInMazes.ALL) {
            Map<String, String> world =
                    Map.of("maze", maze.name(), "rules", maze.rules().toString());
            sources.add(new Source(
                    "maze:" + maze.name(), maze.title(), "Mazes", () -> Optional.of(WorldReader.read(world))));
        }
        for (Catalogue.Entry lesson : catalogue.offeredTo(teacherId)) {
            sources.add(new Source("lesson:" + lesson.id(), lesson.title(), lesson.chapter(), () -> catalogue
                    .forTeacher(teacherId, lesson.id())
                    .map(edition -> edition.lesson().world())));
        }
        return sources;
    }
}
