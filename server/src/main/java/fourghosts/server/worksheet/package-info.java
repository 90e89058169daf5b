/** Printed predict-the-ghost questions, different for each learner, with an answer key. */
package fourghosts.server.worksheet;
