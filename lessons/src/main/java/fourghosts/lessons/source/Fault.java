package fourghosts.lessons.source;

/** Something wrong with a lesson, worded for its author. */
public record Fault(Place place, String message) {
    @Override
    public String toString() {
        return place + ": " + message;
    }
}
