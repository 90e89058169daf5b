package fourghosts.engine.maze;

import fourghosts.engine.Tile;
import java.util.List;
import java.util.Set;

/**
 * The special places of a full-size built-in maze, which only the Arcade and Sequel rules use.
 *
 * @param corners each ghost's scatter target, in ghost order
 * @param fruit where a still fruit appears
 * @param houseRing the corners of the corridor round the house, which a wandering fruit follows
 * @param slow the tunnel tiles that slow a ghost
 * @param noUp the tiles on which a roaming ghost may not turn upwards
 */
public record Landmarks(List<Tile> corners, Tile fruit, List<Tile> houseRing, Set<Tile> slow, Set<Tile> noUp) {}
