@import fourghosts.server.classmap.ClassMapRoutes
@import fourghosts.server.http.Page
@param Page page
@param ClassMapRoutes.View model
!{var path = model.pathOf(model.lesson());}
@template.layout.page(page = page, title = "Class map of " + model.lesson().title(), entry = "class-map", bodyClass = "workspace projector", content = @`
  <div class="cluster spread">
    <h1>${model.lesson().title()}</h1>
    <div class="cluster" id="projector-actions">
      <a class="button small quiet" href="${path}">Leave and show names</a>
    </div>
  </div>
  <div class="class-map" data-source="/api${path}/projector" data-projected></div>
`)
