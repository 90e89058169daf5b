@import fourghosts.server.assignment.ClassTime
@import fourghosts.server.classes.SchoolClass
@import fourghosts.server.work.WorkList
@import java.util.function.Function
@param SchoolClass schoolClass
@param WorkList list
@param Function<String, String> link
@param boolean forTeacher = false
@if(!forTeacher && list.next().isPresent())
  !{var next = list.next().get();}
  <section class="card next-step" aria-labelledby="next-step">
    <div>
      <p class="eyebrow">${next.work().sentBack() ? "Your teacher asks you to look again" : "Up next"}</p>
      <h2 id="next-step">${next.lesson().title()}</h2>
    </div>
    <a class="button primary large" href="${link.apply(next.lesson().id())}">${next.work().workedAt() == null ? "Start" : "Carry on"}</a>
  </section>
@endif
@for(var task : list.tasks())
  <details class="card task" open="${task.next().isPresent() || task.items().stream().anyMatch(item -> item.work().comments() > 0) || list.tasks().size() == 1}">
    <summary>
      <span class="task-title">${task.assignment().title()}</span>
      <span class="facts">
        <span><progress max="${task.items().size()}" value="${task.done()}" aria-hidden="true"></progress> ${task.done()} of ${task.items().size()} done</span>
        @if(task.due() != null)
          <span>Due ${ClassTime.of(schoolClass).words(task.due())}</span>
        @endif
        @if(task.overdue() && task.next().isPresent())
          <span class="badge warn">Late, but still open</span>
        @endif
        @if(task.mark().best() != null)
          <span>${task.next().isPresent() ? "Mark so far:" : "Mark:"} @template.work.mark(mark = task.mark())</span>
        @endif
      </span>
    </summary>
    @template.work.items(items = task.items(), link = link, forTeacher = forTeacher)
  </details>
@endfor
@if(!list.others().isEmpty())
  <details class="card task" open="${list.tasks().isEmpty() || list.others().stream().anyMatch(item -> item.work().comments() > 0)}">
    <summary><span class="task-title">Other lessons</span></summary>
    @template.work.items(items = list.others(), link = link, forTeacher = forTeacher)
  </details>
@endif
