@import fourghosts.server.classes.JoinRoutes
@import fourghosts.server.http.Page
@param Page page
@param JoinRoutes.View model
!{var form = model.form();}
!{var path = model.schoolClass().joinCode().path();}
@template.layout.page(page = page, title = "Join a class", entry = "login", bodyClass = "narrow", content = @`
  <div class="stack">
    <h1>Join ${model.schoolClass().name()}</h1>
    @template.account.signedInAlready(page = page)
    @template.account.messages(form = form)
    <form class="card stack" method="post" action="${path}">
      @template.account.nameField(label = "Your name", value = form.value("name"), hint = "So that your teacher knows who you are.", focus = !model.nameIsTaken())
      @if(model.nameIsTaken())
        <div class="field">
          <label for="secret">Your secret</label>
          <p class="field-hint" id="secret-hint">That name is in the class already. If it is you, type the secret from your card, or ask your teacher for it.</p>
          <input id="secret" name="secret" autofocus autocomplete="off" autocapitalize="none" spellcheck="false" aria-describedby="secret-hint">
        </div>
      @endif
      @template.account.bringAlong(ticked = form.has("bringAlong") || !form.has("name"))
      @if(model.nameIsTaken())
        <button class="button primary large">It is me: sign in</button>
        <button class="button" name="namesake" value="yes">I am new, with the same name</button>
      @else
        <button class="button primary large">Join</button>
      @endif
    </form>
    <p>Joined before, or have a login card? <a href="/login">Sign in with it</a>.</p>
  </div>
`)
