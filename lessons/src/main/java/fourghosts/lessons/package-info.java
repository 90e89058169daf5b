/** The course: its chapters and lessons, and how they are read from files. */
package fourghosts.lessons;
