@import fourghosts.server.assignment.Assignment
@import fourghosts.server.assignment.ClassTime
@import fourghosts.server.classes.Learners
@import java.time.Instant
@param Assignment assignment
@param ClassTime time
@param Instant now
!{int count = assignment.lessonIds().size();}
<p class="facts">
  @if(assignment.isOpen(now))
    <span class="badge good">Open</span>
  @else
    <span class="badge warn">Opens ${time.words(assignment.opensAt())}</span>
  @endif
  <span>${count} ${count == 1 ? "lesson" : "lessons"}</span>
  <span>${assignment.learnerIds() == null ? "Whole class" : Learners.counted(assignment.learnerIds().size())}</span>
  <span>${assignment.dueAt() == null ? "No deadline" : "Due " + time.words(assignment.dueAt())}</span>
</p>
