@import fourghosts.server.account.Form
@import fourghosts.server.http.Page
@param Page page
@param Form model
@template.layout.page(page = page, title = "Sign in", entry = "login", bodyClass = "narrow", content = @`
  <div class="stack">
    <h1>Sign in</h1>
    @template.account.signedInAlready(page = page)
    @template.account.messages(form = model)
    <form class="card stack" method="post" action="/login">
      <input type="hidden" name="next" value="${model.value("next")}">
      <div class="field">
        <label for="username">Username</label>
        <input id="username" name="username" value="${model.value("username")}" required autofocus="${model.error() == null}"
          autocomplete="username" autocapitalize="none" spellcheck="false">
      </div>
      <div class="field">
        <label for="password">Secret or password</label>
        <p class="field-hint" id="password-hint">Learners: both are on your login card.</p>
        <input id="password" name="password" type="password" required autofocus="${model.error() != null}"
          autocomplete="current-password" autocapitalize="none" aria-describedby="password-hint">
        <label class="choice small"><input type="checkbox" data-reveal="password"> Show what I type</label>
      </div>
      @template.account.bringAlong(ticked = model.has("bringAlong"))
      <button class="button primary large">Sign in</button>
    </form>
    <p class="card cluster">No card yet? <a class="button" href="/join">Join with a class code</a></p>
    <p class="muted small">Lost your card? Your teacher can print it again. Teachers get an account, or a new password, from this server's administrator.</p>
  </div>
`)
