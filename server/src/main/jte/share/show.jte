@import fourghosts.server.http.Page
@import fourghosts.server.share.ShareView
@param Page page
@param ShareView model
@template.layout.page(page = page, title = model.title(), entry = "share", bodyClass = "workspace",
  head = @`
    <meta name="robots" content="noindex">
    <meta name="description" content="${model.description()}">
    <meta property="og:type" content="website">
    <meta property="og:site_name" content="Four Ghosts">
    <meta property="og:title" content="${model.title()}">
    <meta property="og:description" content="${model.description()}">
    <meta property="og:url" content="${model.url()}">
    <meta property="og:image" content="${model.url()}/preview.png">
    <meta property="og:image:alt" content="The maze, with the route that this code takes">
    <meta name="twitter:card" content="summary_large_image">
  `,
  content = @`
  <div class="shared-run">
    <div class="page-header">
      <div>
        <h1>${model.title()}</h1>
        <p id="about-share" class="muted small">Watch it, or edit the code to make a copy of your own.</p>
        <p id="about-copy" class="muted small" hidden>
          This is your own copy. <a href="/s/${model.id()}">The shared run</a> stays as it was.
        </p>
      </div>
      <div class="cluster">
        <a class="small" href="/s/${model.id()}/remove">Report or delete</a>
        @if(model.lesson() != null)
          <a class="button small" href="/lessons/${model.lesson()}">Try this lesson yourself</a>
        @endif
      </div>
    </div>
    <div class="workbench" data-id="${model.id()}" data-code="${model.code()}"
         data-lesson="${model.lesson()}" data-world="${model.worldJson()}"></div>
  </div>
`)
