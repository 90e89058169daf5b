/** The worlds of a lesson: written out, or generated from seeds. */
package fourghosts.lessons.world;
