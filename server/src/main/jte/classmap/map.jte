@import fourghosts.server.classmap.ClassMapRoutes
@import fourghosts.server.http.Page
@param Page page
@param ClassMapRoutes.View model
!{var lesson = model.lesson();}
!{var path = model.pathOf(lesson);}
@template.classes.frame(page = page, schoolClass = model.schoolClass(), tab = "Progress", title = "Class map of " + lesson.title(), entry = "class-map", content = @`
  <div class="cluster spread">
    <h2>Class map: ${lesson.title()}</h2>
    <div class="cluster">
      @if(model.lessons().size() > 1)
        <details class="map-lessons">
          <summary class="button">Another lesson</summary>
          <ul class="card">
            @for(var other : model.lessons())
              <li><a href="${model.pathOf(other)}" aria-current="${other.equals(lesson) ? "page" : null}">${other.title()}</a></li>
            @endfor
          </ul>
        </details>
      @endif
      <a class="button" href="/worksheets?class=${model.schoolClass().id()}&amp;source=lesson:${lesson.id()}">Worksheets</a>
      <a class="button primary" href="${path}/projector">Projector view</a>
    </div>
  </div>
  <div class="class-map" data-source="/api${path}"></div>
`)
