@import fourghosts.server.account.AdminRoutes
@import fourghosts.server.http.Page
@param Page page
@param AdminRoutes.View model
@template.layout.page(page = page, title = "Teachers", entry = "school", content = @`
  <div class="page-header">
    <h1>Teachers</h1>
    <div class="cluster">
      <a class="button" href="/admin/usage">Usage and reports</a>
      @template.account.action(page = page, path = "/admin/invitations", label = "Invite a teacher", kind = "primary")
    </div>
  </div>
  <div class="stack">
    @template.account.messages(form = model.form())
    @if(model.link() != null)
      !{var teacher = model.link().teacher();}
      @template.account.addressWarning(address = model.address())
      <div class="card field">
        <label for="link">${teacher == null ? "Send this link to the new teacher" : "Send this link to " + teacher.name() + ", to choose a new password"}</label>
        <div class="inline-form"><input id="link" value="${model.address().origin() + model.link().path()}" readonly data-copy></div>
        <p class="field-hint">It works once, within 7 days, and is shown only now.</p>
      </div>
    @endif
    <div class="table-scroll" tabindex="0" role="region" aria-label="Teachers' accounts">
      <table>
        <thead><tr><th scope="col">Name</th><th scope="col">Username</th><th scope="col">Account</th></tr></thead>
        <tbody>
          @for(var teacher : model.teachers())
            !{var path = "/admin/teachers/" + teacher.id();}
            <tr>
              <th scope="row">${teacher.name()}</th>
              <td>${teacher.username()}</td>
              <td>
                <div class="cluster">
                  @if(teacher.isAdministrator())
                    <span class="badge info">Administrator</span>
                  @elseif(teacher.removed())
                    <span class="badge">Removed</span>
                    @template.account.action(page = page, path = path + "/restore", label = "Put back", kind = "small")
                  @else
                    @template.account.action(page = page, path = path + "/reset", label = "Reset password", kind = "small")
                    @template.account.action(page = page, path = path + "/remove", label = "Remove", kind = "small danger",
                      confirm = "Remove " + teacher.name() + "? You will get any class that nobody else teaches.")
                  @endif
                </div>
              </td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  </div>
`)
