@import fourghosts.server.account.ProfileRoutes
@import fourghosts.server.http.Page
@param Page page
@param ProfileRoutes.View model
@template.layout.page(page = page, title = "Your account", entry = "school", bodyClass = "narrow", content = @`
  <div class="stack">
    <h1>Your account</h1>
    <p>Your username is <span class="credential">${model.teacher().username()}</span>.</p>
    @template.account.messages(form = model.form())
    <form class="card inline-form" method="post" action="/account/name">
      @template.account.csrf(page = page)
      @template.account.nameField(label = "Your name", value = model.form().value("name", model.teacher().name()))
      <button class="button">Save name</button>
    </form>
    <form class="card stack" method="post" action="/account/password">
      @template.account.csrf(page = page)
      <div class="field">
        <label for="current">Current password</label>
        <input id="current" name="current" type="password" required autocomplete="current-password">
      </div>
      @template.account.newPassword(label = "New password")
      <p><button class="button">Change password</button></p>
    </form>
  </div>
`)
