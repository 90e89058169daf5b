@import fourghosts.lessons.judge.Verdict
@param int earned
<span class="stars" role="img" aria-label="${earned} of ${Verdict.MAX_STARS} stars">${"★".repeat(earned)}${"☆".repeat(Verdict.MAX_STARS - earned)}</span>
