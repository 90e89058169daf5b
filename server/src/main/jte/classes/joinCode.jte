@import fourghosts.server.account.Form
@import fourghosts.server.http.Page
@param Page page
@param Form model
@template.layout.page(page = page, title = "Join a class", entry = "school", bodyClass = "narrow", content = @`
  <div class="stack">
    <h1>Join a class</h1>
    @template.account.messages(form = model)
    <form class="card stack" method="get" action="/join">
      <div class="field">
        <label for="code">Class code</label>
        <p class="field-hint" id="code-hint">Your teacher has it: 8 letters and numbers.</p>
        <input id="code" class="credential" name="code" value="${model.value("code")}" required autofocus
          autocomplete="off" autocapitalize="characters" spellcheck="false" aria-describedby="code-hint">
      </div>
      <button class="button primary large">Next</button>
    </form>
    <p>Joined before, or have a login card? <a href="/login">Sign in with it</a>.</p>
  </div>
`)
