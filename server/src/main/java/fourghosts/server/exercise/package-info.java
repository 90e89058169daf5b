/** Teachers' own lessons: the builder, its checks, and exercises as zips. */
package fourghosts.server.exercise;
