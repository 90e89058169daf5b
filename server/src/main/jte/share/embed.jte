@import fourghosts.server.http.Page
@import fourghosts.server.share.ShareView
@param Page page
@param ShareView model
<!doctype html>
<html lang="en">
<head>
  @template.layout.head(page = page, title = model.title(), entry = "embed")
  <meta name="robots" content="noindex">
</head>
<body class="embedded">
  <main>
    <header class="cluster">
      <h1>${model.title()}</h1>
      <a class="small" href="/s/${model.id()}" target="_blank" rel="noopener">See the code in Four Ghosts</a>
    </header>
    <div class="embedded-player" data-id="${model.id()}"></div>
  </main>
</body>
</html>
