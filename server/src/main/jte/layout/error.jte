@import fourghosts.server.http.ApiException
@import fourghosts.server.http.Page
@param Page page
@param ApiException model
@template.layout.page(page = page, title = model.title(), bodyClass = "narrow", content = @`
  <div class="error-page">
    <p><img src="/assets/logo.svg" alt="" width="88" height="88"></p>
    <p class="eyebrow">Error ${model.status()}</p>
    <h1>${model.title()}</h1>
    <p class="lead">${model.getMessage()}</p>
    <p class="cluster">
      <a class="button primary" href="/">Go to the course</a>
      <a class="button" href="/play">Open the playground</a>
    </p>
  </div>
`)
