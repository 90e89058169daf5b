package fourghosts.lessons;

import fourghosts.lessons.text.Example;
import fourghosts.lessons.text.LessonText;
import java.util.List;

/** What a lesson says. Each text is Markdown, and empty if the author left it out. */
public record Guide(
        String task, LessonText text, String tryThis, List<String> hints, List<Moment> moments, TeacherNote teacher) {

    public List<Example> examples() {
        return text.examples();
    }
}
