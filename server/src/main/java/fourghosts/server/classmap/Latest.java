package fourghosts.server.classmap;

import fourghosts.server.classes.Learner;
import fourghosts.server.work.Attempt;

/** One learner's latest attempt, as the map reads it. */
record Latest(Learner learner, Attempt attempt, MapMazes.Place place, Trace trace, Cause cause) {}
