/** A lesson's files as untrusted text, read so that every fault can name its file and line. */
package fourghosts.lessons.source;
