@import fourghosts.server.classes.ClassRoutes
@import fourghosts.server.http.Page
@param Page page
@param ClassRoutes.ListView model
!{var first = model.current().isEmpty();}
@template.layout.page(page = page, title = "Your classes", entry = "school", content = @`
  <div class="page-header">
    <h1>Your classes</h1>
    <div class="cluster">
      @if(model.administrator())
        <a class="button" href="/admin">Teachers</a>
      @endif
      <a class="button" href="/exercises">Your exercises</a>
      <a class="button" href="/worksheets">Worksheets</a>
      <a class="button" href="/account">Your account</a>
    </div>
  </div>
  <div class="stack">
    @template.account.messages(form = model.form())
    @if(!first)
      @template.classes.tiles(classes = model.current())
    @endif
    <form class="card" method="post" action="/classes">
      @template.account.csrf(page = page)
      <input type="hidden" name="timeZone" data-browser-time-zone>
      <h2>${first ? "Create your first class" : "Create another class"}</h2>
      <div class="inline-form">
        @template.account.nameField(label = "Class name", value = model.form().value("name"), hint = "For example: 7B Computing", focus = first)
        <button class="button primary">Create class</button>
      </div>
    </form>
    @if(!model.archived().isEmpty())
      <details>
        <summary>Archived classes (${model.archived().size()})</summary>
        @template.classes.tiles(classes = model.archived())
      </details>
    @endif
  </div>
`)
