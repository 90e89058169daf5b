/** Finds moves that meet a goal, or proves that there are none. Start at {@code Solver}. */
package fourghosts.engine.solver;
