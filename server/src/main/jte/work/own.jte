@import fourghosts.server.http.Page
@import fourghosts.server.work.WorkRoutes
@param Page page
@param WorkRoutes.Own model
@template.layout.page(page = page, title = "My work", entry = "classroom", content = @`
  <div class="stack my-work">
    <div>
      <p class="eyebrow">${model.schoolClass().name()}</p>
      <h1>My work</h1>
      <p class="muted">There is nothing to hand in. Every run is marked, and your best one counts.</p>
    </div>
    @if(model.list().next().isEmpty())
      <div class="card next-step">
        <p>${model.list().tasks().isEmpty() ? "Your teacher has not set any work yet." : "You have done everything that was set. Well done!"}</p>
        <a class="button primary" href="/">Explore the course</a>
      </div>
    @endif
    @template.work.list(schoolClass = model.schoolClass(), list = model.list(), link = id -> "/lessons/" + id)
    @template.work.shares(shares = model.shares())
  </div>
`)
