package fourghosts.lessons;

import fourghosts.engine.world.World;
import fourghosts.lessons.source.Code;

/** One of a lesson's own scripts and the world to play it in. */
public record Demo(Code code, World world) {}
