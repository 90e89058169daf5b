package fourghosts.lessons.text;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A lesson.md, which is parsed when it is first needed, so that a server starts quickly. */
public final class LessonText {
    private record Parsed(String html, List<Example> examples) {}

    private final String markdown;
    private volatile @Nullable Parsed parsed;

    public LessonText(String markdown) {
        this.markdown = markdown;
    }

    public String html() {
        return parsed().html();
    }

    public List<Example> examples() {
        return parsed().examples();
    }

    private Parsed parsed() {
        Parsed known = parsed;
        if (known == null) {
            known = new Parsed(Markdown.html(markdown), Markdown.examples(markdown));
            parsed = known;
        }
        return known;
    }
}
