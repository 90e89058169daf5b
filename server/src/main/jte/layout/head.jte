@import fourghosts.server.http.Page
@param Page page
@param String title
@param String entry
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="csp-nonce" nonce="${page.nonce()}">
<title>${title.equals("Four Ghosts") ? title : title + " · Four Ghosts"}</title>
<link rel="icon" href="/assets/logo.svg" type="image/svg+xml">
@for(String stylesheet : page.stylesheets(entry))
  <link rel="stylesheet" href="${stylesheet}">
@endfor
@for(String preload : page.preloads(entry))
  <link rel="modulepreload" href="${preload}">
@endfor
@for(String script : page.scripts(entry))
  <script type="module" src="${script}"></script>
@endfor
