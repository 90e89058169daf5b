/** A lesson's Markdown, with maths and annotated examples, turned into HTML that is safe to show. */
package fourghosts.lessons.text;
