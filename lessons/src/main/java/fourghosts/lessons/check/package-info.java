/** Proves that a lesson does what it says, by playing its scripts. */
package fourghosts.lessons.check;
