@import fourghosts.server.account.Invitation
@import fourghosts.server.account.InvitationRoutes
@import fourghosts.server.http.Page
@param Page page
@param InvitationRoutes.View model
!{var teacher = model.invitation().teacher();}
!{var setup = model.invitation().kind() == Invitation.Kind.SETUP;}
!{var title = teacher != null ? "Choose a new password" : setup ? "Welcome to Four Ghosts" : "Create your teacher account";}
@template.layout.page(page = page, title = title, entry = "school", bodyClass = "narrow", content = @`
  <div class="stack">
    <h1>${title}</h1>
    @if(teacher != null)
      <p>${teacher.name()}, your username is <span class="credential">${teacher.username()}</span>.</p>
    @elseif(setup)
      <p>Create the first account. It can teach classes, and as the administrator it can invite other teachers.</p>
    @endif
    @template.account.messages(form = model.form())
    <form class="card stack" method="post" action="${model.invitation().path()}">
      @if(teacher == null)
        @template.account.nameField(label = "Your name", value = model.form().value("name"), hint = "As your learners know you.", focus = true)
        @template.account.nameField(label = "Username", name = "username", value = model.form().value("username"),
          hint = "You sign in with this. An email address will do; no mail is ever sent.")
      @endif
      @template.account.newPassword(label = "Password")
      <button class="button primary large">${teacher == null ? "Create account" : "Save password"}</button>
    </form>
  </div>
`)
