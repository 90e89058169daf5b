@import fourghosts.server.exercise.BuilderRoutes
@import fourghosts.server.http.Page
@param Page page
@param BuilderRoutes.View model
@template.layout.page(page = page, title = model.exercise().title(), entry = "builder", bodyClass = "workspace", content = @`
  <h1 class="visually-hidden">Exercise builder</h1>
  <noscript><p class="notice warn">The builder needs JavaScript to be switched on.</p></noscript>
  <div class="builder" data-exercise="${model.dataJson()}"></div>
`)
