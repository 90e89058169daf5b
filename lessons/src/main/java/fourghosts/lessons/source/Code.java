package fourghosts.lessons.source;

/** A script of a lesson's own, and the place where its first line is written. */
public record Code(String text, Place place) {
    /** The place of one of this script's lines, counted from 1. */
    public Place placeOf(int line) {
        return place.atLine(place.line() + line - 1);
    }
}
