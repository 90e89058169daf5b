@import fourghosts.server.http.Page
@import fourghosts.server.roster.RosterRoutes
@import fourghosts.server.roster.file.RosterFile
@param Page page
@param RosterRoutes.View model
!{var path = model.schoolClass().path() + "/roster";}
@template.classes.frame(page = page, schoolClass = model.schoolClass(), tab = "Learners", title = "Add learners", entry = "roster", content = @`
  <form id="roster" class="columns" method="post" action="${path}/preview" enctype="multipart/form-data">
    @template.account.csrf(page = page)
    <div class="card stack">
      <h2>Add learners</h2>
      <div class="field">
        <label for="names">Paste names, one on each line</label>
        <textarea id="names" name="names" rows="7" autofocus spellcheck="false">
${model.form().value("names")}</textarea>
      </div>
      <div class="field">
        <label for="file">Or upload your school's list</label>
        <p class="field-hint" id="file-hint">CSV or .xlsx from Excel, Google Classroom, Canvas, Moodle, Clever or OneRoster. Only names, ids and emails are kept, never the file.</p>
        <input id="file" name="file" type="file" aria-describedby="file-hint"
          data-max-bytes="${RosterFile.MAX_BYTES}" data-too-large="${RosterFile.tooLarge().getMessage()}">
      </div>
      <div class="cluster">
        <button class="button" id="show-preview">Preview</button>
        <p class="muted small">Nothing is added until you have checked the preview.</p>
      </div>
    </div>
    <div id="preview" class="card stack">@if(model.form().error() != null || model.preview() != null)
      @template.account.messages(form = model.form())
      @if(model.preview() != null)
        @template.roster.preview(preview = model.preview(), path = path)
      @endif
    @endif</div>
  </form>
`)
