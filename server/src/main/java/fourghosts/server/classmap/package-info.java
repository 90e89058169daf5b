/** A class's latest routes through one lesson, grouped by how they ended. */
package fourghosts.server.classmap;
