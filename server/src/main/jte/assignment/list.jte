@import fourghosts.server.assignment.AssignmentRoutes
@import fourghosts.server.assignment.ClassTime
@import fourghosts.server.http.Page
@param Page page
@param AssignmentRoutes.ListView model
!{var path = model.schoolClass().path();}
@template.classes.frame(page = page, schoolClass = model.schoolClass(), tab = "Assignments", entry = "classroom", form = model.form(), content = @`
  @if(model.newestFirst().isEmpty())
    <section class="card next-step" aria-labelledby="next-step">
      <div>
        <p class="eyebrow">Step 3 of 3</p>
        <h2 id="next-step">Give the class something to do</h2>
        <p>Tick a chapter or a few lessons. Every run is marked for you, so nothing needs handing in.</p>
      </div>
      <a class="button primary large" href="${path}/assignments/new">New assignment</a>
    </section>
  @else
    <div class="cluster spread">
      <h2>Assignments</h2>
      <a class="button primary" href="${path}/assignments/new">New assignment</a>
    </div>
    <ul class="stack">
      @for(var assignment : model.newestFirst())
        <li class="card cluster spread">
          <div>
            <h3><a href="${assignment.path()}">${assignment.title()}</a></h3>
            @template.assignment.facts(assignment = assignment, time = ClassTime.of(model.schoolClass()), now = model.now())
          </div>
          <a class="button" href="${path}/progress?show=${assignment.id()}">See progress<span class="visually-hidden"> in ${assignment.title()}</span></a>
        </li>
      @endfor
    </ul>
  @endif
`)
