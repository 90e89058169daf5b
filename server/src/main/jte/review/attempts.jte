@import fourghosts.server.assignment.ClassTime
@import fourghosts.server.review.Review
@import java.time.Instant
@param Review review
!{var time = ClassTime.of(review.schoolClass());}
!{var shown = review.shown();}
<h2>Attempts (${review.work().runs()})</h2>
<ol class="ruled attempts">
  @if(review.draft() != null)
    <li>
      <a href="${review.path()}?draft" aria-current="${shown == null ? "true" : null}">
        <span>${time.words(Instant.ofEpochMilli(review.draft().savedAt()))}</span>
        <span class="badge info">Draft, not run</span>
      </a>
    </li>
  @endif
  @for(var line : review.attempts())
    !{var attempt = line.attempt();}
    <li>
      <a href="${review.path()}?attempt=${attempt.id()}&amp;skip=${review.skipped()}" aria-current="${shown != null && shown.id().equals(attempt.id()) ? "true" : null}">
        <span><strong>${line.number()}</strong> · ${time.words(attempt.at())}</span>
        @if(line.unchanged())<span class="badge">Unchanged</span>@endif
        @if(attempt.passed())
          @template.work.stars(earned = attempt.stars())
        @else
          <span class="badge warn">${line.outcome()}</span>
        @endif
      </a>
    </li>
  @endfor
</ol>
<div class="cluster">
  @if(review.skipped() > 0)
    <a class="button small" href="${review.path()}?skip=${Math.max(0, review.skipped() - Review.PAGE)}">Newer</a>
  @endif
  @if(review.skipped() + Review.PAGE < review.work().runs())
    <a class="button small" href="${review.path()}?skip=${review.skipped() + Review.PAGE}">Older</a>
  @endif
</div>
