@import fourghosts.server.work.MarkRule
<p>
  A lesson's best run counts: <strong>${MarkRule.forStars(1)}</strong> for passing, <strong>${MarkRule.forStars(2)}</strong> for two stars,
  <strong>${MarkRule.forStars(3)}</strong> for three, and 0 until it passes. Hints cost nothing.
  An assignment's mark is the average of its lessons. Late work is accepted, and its mark is kept apart.
</p>
