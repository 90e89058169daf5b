@import fourghosts.server.http.Page
@import fourghosts.server.privacy.PrivacyRoutes
@param Page page
@param PrivacyRoutes.View model
!{var subject = model.subject();}
@template.classes.frame(page = page, schoolClass = model.schoolClass(), tab = subject.isClass() ? "Settings" : "Learners", title = "Export or erase", form = model.form(), content = @`
  <h2>Everything about ${subject.name()}</h2>
  <p>
    That is ${subject.isClass() ? "its assignments and, for each learner, removed ones too, their" : "their"}
    name and school ids, drafts, attempts, marks, teachers' comments and shared links.
  </p>
  <div class="columns">
    <section class="card">
      <h3>Export</h3>
      <p>One JSON file, without login secrets. Keep it as safely as any school record.</p>
      <a class="button primary" href="${subject.path()}/export">Download everything</a>
    </section>
    <form class="card stack" method="post" action="${subject.path()}/erase">
      @template.account.csrf(page = page)
      <h3>Erase</h3>
      <p>This cannot be undone. Login cards and shared links stop working. Backups made earlier still hold the data.</p>
      <div class="inline-form">
        <div class="field">
          <label for="confirmation">Type “${PrivacyRoutes.CONFIRMATION}” to confirm</label>
          <input id="confirmation" name="confirmation" value="${model.form().value("confirmation")}" required autocomplete="off">
        </div>
        <button class="button danger">Erase ${subject.isClass() ? "this class" : "this learner"}</button>
      </div>
    </form>
  </div>
`)
