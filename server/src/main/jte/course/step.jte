@import fourghosts.server.course.LessonLink
@param LessonLink to
@param boolean forward
@if(to != null)
  !{String label = (forward ? "Next: " : "Previous: ") + to.title();}
  <a class="button small quiet icon-only" href="/lessons/${to.id()}" rel="${forward ? "next" : "prev"}" aria-label="${label}" title="${label}">
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${forward ? "M9 5l7 7-7 7" : "M15 5l-7 7 7 7"}"/></svg>
  </a>
@endif
