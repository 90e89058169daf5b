/**
 * Reads a learner's code and words what is wrong with it. Start at {@link
 * fourghosts.server.language.ScriptReader}; of the subpackages, callers need only {@link
 * fourghosts.server.language.finding.Command} and {@link
 * fourghosts.server.language.finding.Spelling}.
 */
package fourghosts.server.language;
