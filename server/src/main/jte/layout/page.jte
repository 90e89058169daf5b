@import fourghosts.server.http.Page
@import gg.jte.Content
@param Page page
@param String title
@param String entry = ""
@param Content head = null
<%-- "narrow" for one form, "wide" for a big table, "workspace" to fill the window. --%>
@param String bodyClass = ""
@param Content content
!{var visitor = page.visitor();}
<!doctype html>
<html lang="en">
<head>
  @template.layout.head(page = page, title = title, entry = entry)
  @if(page.csrfToken() != null)
    <meta name="csrf-token" content="${page.csrfToken()}">
  @endif
  @if(visitor != null)
    @for(String script : page.scripts("session"))
      <script type="module" src="${script}"></script>
    @endfor
  @endif
  ${head}
</head>
<body class="${bodyClass}" data-visitor="${visitor == null ? null : String.valueOf(visitor.id())}">
  <a class="skip-link" href="#main">Skip to the content</a>
  <header class="site-header">
    <a class="brand" href="/"><img src="/assets/logo.svg" alt="" width="32" height="32">Four Ghosts</a>
    <nav class="site-nav" aria-label="Site">
      @template.layout.navLink(page = page, path = "/", label = "Course")
      @template.layout.navLink(page = page, path = "/play", label = "Playground")
      @template.layout.navLink(page = page, path = "/reference", label = "Commands")
    </nav>
    <nav class="site-account" aria-label="Account">
      @if(visitor == null)
        @template.layout.navLink(page = page, path = "/login", label = "Sign in")
      @else
        <span class="visitor-name">${visitor.name()}</span>
        @template.layout.navLink(page = page, path = visitor.homePath(), label = visitor.homeLabel())
        <form method="post" action="/logout">
          <input type="hidden" name="csrf" value="${page.csrfToken()}">
          <button class="button small">Sign out</button>
        </form>
      @endif
    </nav>
  </header>
  <main id="main" tabindex="-1">
    ${content}
  </main>
  <footer class="site-footer">
    <p>Four Ghosts is an independent teaching project. It is not affiliated with the owners of Pac-Man.</p>
  </footer>
</body>
</html>
