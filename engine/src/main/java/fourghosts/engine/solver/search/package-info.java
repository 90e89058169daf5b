/** A beam search over games, which the solver and the pattern book each steer in their own way. */
package fourghosts.engine.solver.search;
