@import fourghosts.server.account.Form
@import fourghosts.server.classes.SchoolClass
@import fourghosts.server.http.Page
@import gg.jte.Content
@import java.util.List
<%-- Surrounds each of a teacher's pages about one class. --%>
@param Page page
@param SchoolClass schoolClass
<%-- The label of the tab to mark. --%>
@param String tab
@param String title = null
@param Form form = fourghosts.server.account.Form.BLANK
@param String entry = "school"
@param String bodyClass = ""
@param Content content
@template.layout.page(page = page, title = (title == null ? tab : title) + " · " + schoolClass.name(), entry = entry, bodyClass = bodyClass, content = @`
  <h1 class="no-print">${schoolClass.name()}</h1>
  <nav class="tabs" aria-label="Class">
    <a href="${schoolClass.path()}" aria-current="${tab.equals("Learners") ? "page" : null}">Learners</a>
    @for(String label : List.of("Assignments", "Progress", "Gradebook", "Settings"))
      <a href="${schoolClass.path()}/${label.toLowerCase(java.util.Locale.ROOT)}" aria-current="${tab.equals(label) ? "page" : null}">${label}</a>
    @endfor
  </nav>
  <div class="stack">
    @template.account.messages(form = form)
    @if(schoolClass.archived())
      <div class="notice warn cluster no-print">
        <p>This class is archived, so its learners cannot sign in. All their work is kept.</p>
        @template.account.action(page = page, path = schoolClass.path() + "/restore", label = "Restore class", kind = "small")
      </div>
    @endif
    ${content}
  </div>
`)
