@import fourghosts.server.http.Page
@import fourghosts.server.review.GridRoutes
@import fourghosts.server.work.Work
@param Page page
@param GridRoutes.View model
!{var path = model.schoolClass().path();}
@template.classes.frame(page = page, schoolClass = model.schoolClass(), tab = "Progress", entry = "progress", bodyClass = "wide", content = @`
  <div class="cluster spread">
    @if(model.assignments().isEmpty())
      <p>Nothing is assigned yet, so this is the whole course. <a href="${path}/assignments/new">Assign lessons</a></p>
    @else
      <form class="cluster" method="get" action="${path}/progress">
        <label class="field-label" for="show">Show</label>
        <select id="show" name="show">
          <option value="assigned">All assigned lessons</option>
          @for(var assignment : model.assignments())
            <option value="${assignment.id()}" selected="${assignment.id().equals(model.choice())}">${assignment.title()}</option>
          @endfor
          <option value="everything" selected="${model.choice().equals("everything")}">The whole course</option>
        </select>
      </form>
    @endif
    <div class="cluster" id="grid-actions"></div>
  </div>
  <div class="stack" id="grid-news" aria-live="polite"></div>
  <div class="progress-grid" data-class="${path}" data-columns="${model.columnsJson()}"></div>
  <div class="cluster small" id="grid-key"></div>
  <p class="muted small">
    Choose a square to see the code and its replay, or a lesson's heading for the whole class on one maze.
    Stuck means ${Work.STUCK_RUNS} or more runs over at least ${Work.STUCK_TIME.toMinutes()} minutes, and no pass.
  </p>
`)
