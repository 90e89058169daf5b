/** A world of their own for each learner, so that one answer cannot be passed round the room. */
package fourghosts.server.variant;
