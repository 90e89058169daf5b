@import fourghosts.server.http.Page
@import fourghosts.server.work.WorkRoutes
@param Page page
@param WorkRoutes.Preview model
@template.layout.page(page = page, title = "Preview", entry = "classroom", content = @`
  <div class="stack my-work">
    <div class="notice info cluster spread">
      <p>This is what a learner sees. Nothing that you do here is marked.</p>
      <a class="button small" href="${model.assignment().path()}">End the preview</a>
    </div>
    <h1>My work</h1>
    @template.work.list(schoolClass = model.schoolClass(), list = model.list(), link = id -> "/lessons/" + id + "?preview=" + model.assignment().id())
  </div>
`)
