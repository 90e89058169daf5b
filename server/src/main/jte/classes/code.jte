@import fourghosts.server.classes.CardRoutes
@import fourghosts.server.http.Page
@param Page page
@param CardRoutes.CodeView model
!{var schoolClass = model.schoolClass();}
!{var path = schoolClass.path();}
@template.classes.frame(page = page, schoolClass = schoolClass, tab = "Learners", title = "Join code", form = model.form(), content = @`
  @template.account.addressWarning(address = model.address())
  @if(schoolClass.locked())
    <div class="card next-step">
      <div>
        <h2>Joining is locked</h2>
        <p>Nobody new can join. Your learners still sign in with their cards.</p>
      </div>
      @template.account.action(page = page, path = path + "/code/unlock", label = "Unlock joining", kind = "primary large")
    </div>
  @else
    <section class="card join-board" aria-label="How to join">
      <div>
        <p>Go to</p>
        <p class="credential join-address">${model.address().origin()}<wbr>/join</p>
        <p>and type</p>
        <p class="credential join-code">${schoolClass.joinCode().spaced()}</p>
      </div>
      <img src="${model.qrCode()}" alt="QR code of the link to join">
    </section>
    <div class="field no-print">
      <label for="link">Or send them the link</label>
      <div class="inline-form"><input id="link" value="${model.link()}" readonly data-copy></div>
    </div>
  @endif
  <div class="cluster no-print">
    @if(!schoolClass.locked())
      @template.account.action(page = page, path = path + "/code/lock", label = "Lock joining")
    @endif
    @template.account.action(page = page, path = path + "/code/renew", label = "Make a new code",
      confirm = "The old code, link and QR code will stop working. Login cards stay as they are.")
    <a href="${path}">See who has joined</a>
  </div>
`)
