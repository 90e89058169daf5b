/** Plays a learner's code in a lesson and says how it did, trusting only its own replay. */
package fourghosts.lessons.judge;
