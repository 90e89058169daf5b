@import fourghosts.server.account.Form
@import fourghosts.server.assignment.AssignmentForm
@import fourghosts.server.assignment.Catalogue
@import java.util.List
@param AssignmentForm choices
@param Form form
@param String title
@param List<Catalogue.Entry> lessons
!{long ticked = lessons.stream().filter(lesson -> form.has("lesson", lesson.id())).count();}
<li class="chapter-pick">
  <label class="choice"><input type="checkbox" data-whole-chapter> <strong>${title}</strong></label>
  <details open="${ticked > 0 && ticked < lessons.size()}">
    <summary><span data-count>${lessons.size()} ${lessons.size() == 1 ? "lesson" : "lessons"}</span><span class="visually-hidden"> in ${title}</span></summary>
    @for(var lesson : lessons)
      <div class="cluster spread">
        <label class="choice">
          <input type="checkbox" name="lesson" value="${lesson.id()}" checked="${form.has("lesson", lesson.id()) && choices.mayChoose(lesson)}"
                 disabled="${!choices.mayChoose(lesson)}" data-variants="${lesson.hasVariants()  ? "yes" : null}">
          <span>${lesson.title()} <span class="muted small">${lesson.obstacle()}</span></span>
        </label>
        <a class="small" href="/lessons/${lesson.id()}" target="_blank">Look<span class="visually-hidden"> at ${lesson.title()}, in a new tab</span></a>
      </div>
    @endfor
  </details>
</li>
