package fourghosts.lessons.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<script>alert(1)</script>",
                "Hi <img src=x onerror=alert(1)>",
                "![a cat](https://example.org/cat.png)",
                "[x](javascript:alert(1))",
                "[x](JaVa&#83;cript:alert(1))",
                "[x](data:text/html,hi)",
                "[x](//example.org)",
                "<javascript:alert(1)>",
                "$<img src=x>$",
                "```example\n<img src=x> // <script>\n```",
                "```\"><img src=x>\nx\n```"
            })
    void nobodysMarkupLinkOrPictureGetsThrough(String markdown) {
        assertThat(Markdown.html(markdown) + Markdown.inline(markdown)).doesNotContain("<script", "<img", "<a ");
    }

    @Test
    void webAndSiteLinksAreKept() {
        assertThat(Markdown.inline("[a](/play) [b](https://example.org)"))
                .contains("<a href=\"/play\"", "<a href=\"https://example.org\" rel=\"nofollow noreferrer\">");
    }

    @Test
    void mathsIsKeptAsWrittenAndMoneyIsNotMaths() {
        assertThat(Markdown.inline("$a_1 * b_2 \\{$")).isEqualTo("<span class=\"maths\">a_1 * b_2 \\{</span>");
        assertThat(Markdown.html("$$\nx^2\n$$")).contains("<span class=\"maths display\">x^2</span>");
        assertThat(Markdown.inline("From $2 to $5, `$x$`")).isEqualTo("From $2 to $5, <code>$x$</code>");
    }

    @Test
    void anExampleRunsWithoutItsNotesAndKnowsItsLine() {
        String text = "Look:\n\n```example small\n// Off we go\nif (a) {\n  up(2)  // Two *up*.\n}\n```";
        Example example = Markdown.examples(text).get(0);
        assertThat(example.code()).isEqualTo("// Off we go\nif (a) {\n  up(2)\n}");
        assertThat(example.world()).isEqualTo("small");
        assertThat(example.line()).isEqualTo(4);
        assertThat(Markdown.html(text))
                .contains("aria-describedby=\"note-6\"", "id=\"note-6\">Two <em>up</em>.</span>");
    }

    @ParameterizedTest
    @ValueSource(strings = {">", "- ", "*a ", "**a*", "[", "![", "$ ", "`a``"})
    void deepNestingDoesNotOverflowTheStack(String piece) {
        assertThat(Markdown.html(piece.repeat(8000) + "end" + "*".repeat(8000))).contains("end");
    }
}
