/** The pattern book: a perfect Arcade game from moves alone, and the search that writes it. */
package fourghosts.engine.pattern;
