package fourghosts.server.language.syntax;

import fourghosts.server.language.finding.Finding;
import org.jspecify.annotations.Nullable;

/** Recognises one kind of mistake from the tokens around a stumble. */
@FunctionalInterface
interface Rule {
    @Nullable
    Finding check(Stumble stumble);
}
