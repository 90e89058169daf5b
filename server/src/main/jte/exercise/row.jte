@import fourghosts.server.account.Teacher
@import fourghosts.server.exercise.Exercise
@import fourghosts.server.http.Page
@import java.util.List
@param Page page
@param Exercise exercise
@param List<Teacher> colleagues
<li class="cluster spread">
  <span class="cluster">
    <a href="${exercise.path()}"><strong>${exercise.title()}</strong></a>
    <span class="badge ${exercise.isReady() ? "good" : "warn"}">${exercise.isReady() ? "Ready" : "Not finished"}</span>
  </span>
  <div class="cluster" role="group" aria-label="${exercise.title()}">
    @if(exercise.isReady())
      <a class="button small quiet" href="${exercise.path()}/zip">Export</a>
    @endif
    @if(!colleagues.isEmpty())
      <button type="button" class="button small quiet" data-copy-to="${exercise.path()}/copies">Copy to a colleague</button>
    @endif
    <form method="post" action="${exercise.path()}/copies">
      @template.account.csrf(page = page)
      <button class="button small quiet" name="teacher" value="${exercise.teacherId()}">Duplicate</button>
    </form>
    @template.account.action(page = page, path = exercise.path() + "/delete", label = "Delete", kind = "small quiet danger",
      confirm = "Delete “" + exercise.title() + "”? Classes that were set it keep it, with their marks.")
  </div>
</li>
