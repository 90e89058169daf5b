/** Reads the class lists that teachers paste or upload. It touches neither database nor disk. */
package fourghosts.server.roster.file;
