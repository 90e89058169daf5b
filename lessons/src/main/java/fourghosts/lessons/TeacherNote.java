package fourghosts.lessons;

import fourghosts.lessons.source.Node;
import fourghosts.lessons.source.Place;
import java.util.List;

/**
 * What a teacher wants to know before setting a lesson. Whatever the author left out is empty or 0.
 *
 * @param needs the ids of the lessons that it builds on
 * @param note Markdown
 */
public record TeacherNote(String aim, int minutes, List<String> topics, List<String> needs, String note, Place place) {
    private static final int MAX_MINUTES = 240;

    static TeacherNote read(Node node) {
        node.only("aim", "minutes", "topics", "needs", "note");
        return new TeacherNote(
                node.get("aim").text(""),
                node.get("minutes").whole(1, MAX_MINUTES, 0),
                node.get("topics").texts(),
                node.get("needs").texts(),
                node.get("note").text(""),
                node.get("needs").place());
    }
}
