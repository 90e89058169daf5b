package fourghosts.server.language;

/**
 * A place in {@link Script#source()}, counted from 1, as a JavaScript stack trace or the start of a
 * polyglot {@code SourceSection} gives it. Its line is also the line of the code as typed.
 */
public record Position(int line, int column) {}
