@import fourghosts.server.http.Page
@import fourghosts.server.share.RemovalRoutes
@param Page page
@param RemovalRoutes.Done model
@template.layout.page(page = page, title = model.title(), bodyClass = "narrow", content = @`
  <div class="card stack">
    <h1>${model.title()}</h1>
    <p>${model.sentence()}</p>
    <p><a class="button primary" href="/">Go to the course</a></p>
  </div>
`)
