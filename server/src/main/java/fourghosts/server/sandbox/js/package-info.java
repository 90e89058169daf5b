/**
 * Runs JavaScript and knows nothing of the game. This is the only part of the sandbox that touches
 * GraalJS. It uses the interpreter's own classes rather than the polyglot API, which cannot share a
 * statement budget, charge for a sensor, stop a script past its {@code catch} or build a plain
 * object cheaply. They are not a stable API, so an upgrade of GraalJS starts here.
 */
package fourghosts.server.sandbox.js;
