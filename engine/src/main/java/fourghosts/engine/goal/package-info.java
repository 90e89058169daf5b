/** Goals: what a run has to achieve. Lessons judge by them and the solver searches for them. */
package fourghosts.engine.goal;
