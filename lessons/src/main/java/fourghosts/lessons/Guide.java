package fourghosts.lessons;

import fourghosts.lessons.text.Example;
import fourghosts.lessons.text.Markdown;
import java.util.List;

/** What a lesson says. Each text is Markdown, and empty if the author left it out. */
public record Guide(
        String task, String text, String tryThis, List<String> hints, List<Moment> moments, TeacherNote teacher) {

    public List<Example> examples() {
        return Markdown.examples(text);
    }
}
