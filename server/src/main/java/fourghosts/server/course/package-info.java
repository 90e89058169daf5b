/** The course map and lesson pages, and the one place that decides which lesson a visitor gets. */
package fourghosts.server.course;
