/** A lesson's goals: about the game, the code, an answer or a ghost, each in a learner's words. */
package fourghosts.lessons.goal;
