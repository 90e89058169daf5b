@import fourghosts.server.gradebook.GradeFormat
@import fourghosts.server.gradebook.Gradebook
@import fourghosts.server.http.Page
@param Page page
@param Gradebook model
!{var path = model.schoolClass().path();}
!{var noEmail = model.namesOfThose(GradeFormat::isUnknownToMoodle);}
!{var noCanvasId = model.namesOfThose(GradeFormat::isUnknownToCanvas);}
@template.classes.frame(page = page, schoolClass = model.schoolClass(), tab = "Gradebook", entry = "classroom", content = @`
  @if(model.assignments().isEmpty() || model.rows().isEmpty())
    <p class="empty">Marks appear here once the class has <a href="${path}">learners</a> and an <a href="${path}/assignments/new">assignment</a>.</p>
  @else
    <form class="columns downloads" method="get" action="${path}/gradebook/export">
      <section class="card stack">
        <h2>Download the marks</h2>
        <div class="cluster">
          <button class="button primary" name="format" value="spreadsheet">For a spreadsheet</button>
          <button class="button" name="format" value="canvas">For Canvas</button>
          <button class="button" name="format" value="moodle" disabled="${noEmail.size() == model.rows().size()}">For Moodle</button>
        </div>
        <label class="choice"><input type="checkbox" name="late" checked> Count late work for Canvas and Moodle</label>
        @if(!noCanvasId.isEmpty() || !noEmail.isEmpty())
          <details class="small" open="${!noEmail.isEmpty() && noEmail.size() < model.rows().size()}">
            <summary>Canvas or Moodle may not know everyone</summary>
            @if(!noEmail.isEmpty())
              <p>
                Moodle matches only by email, and one unknown learner cancels its import. So its file leaves out those with no email:
                <strong>${noEmail.size() == model.rows().size() ? "everyone" : String.join(", ", noEmail)}</strong>.
              </p>
            @endif
            @if(!noCanvasId.isEmpty())
              <p>Canvas will have only a name for <strong>${noCanvasId.size() == model.rows().size() ? "everyone" : String.join(", ", noCanvasId)}</strong>.</p>
            @endif
            <p>To mend that, <a href="${path}/roster">import the class list</a> from there. It updates the learners that you have.</p>
          </details>
        @endif
      </section>
      <section class="card">
        <h2>How marks are worked out</h2>
        @template.assignment.markRule()
        <p class="muted small">A blank means no attempt. To override a mark, choose the learner and then the lesson.</p>
      </section>
    </form>
    <div class="table-scroll" tabindex="0" role="region" aria-label="Marks">
      <table class="gradebook">
        <thead>
          <tr>
            <th scope="col">Learner</th>
            @for(var assignment : model.assignments())
              <th scope="col"><a href="${assignment.path()}">${assignment.title()}</a></th>
            @endfor
          </tr>
        </thead>
        <tbody>
          @for(var row : model.rows())
            <tr>
              <th scope="row"><a href="${row.learner().path()}/work">${row.learner().name()}</a></th>
              @for(var mark : row.marks())
                <td>@template.work.mark(mark = mark)</td>
              @endfor
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  @endif
`)
