@import fourghosts.server.http.Page
@import fourghosts.server.worksheet.WorksheetRoutes
@param Page page
@param WorksheetRoutes.View model
!{var printout = model.printout();}
!{var key = model.choices().key();}
@template.layout.page(page = page, title = key ? "Answer key" : "Worksheets", entry = "worksheets", content = @`
  <div class="stack no-print">
    <h1>Worksheets</h1>
    <p>Predict-the-ghost maths on paper: one page for each learner, each with different numbers.</p>
    @template.worksheet.choices(model = model)
    @template.account.messages(form = model.form())
    @if(printout != null)
      @for(String note : printout.notes())
        <p class="notice info">${note}</p>
      @endfor
      <div class="cluster spread">
        <div class="cluster" role="group" aria-label="Show">
          <button class="button" form="choices" name="show" value="sheets" aria-pressed="${String.valueOf(!key)}">Sheets</button>
          <button class="button" form="choices" name="show" value="key" aria-pressed="${String.valueOf(key)}">Answer key</button>
        </div>
        <button class="button primary" type="button" data-print>Print ${key ? "the key" : printout.sheets().size() == 1 ? "1 sheet" : printout.sheets().size() + " sheets"}</button>
      </div>
    @endif
  </div>
  @if(printout != null && key)
    @template.worksheet.key(printout = printout, set = model.choices().set())
  @elseif(printout != null)
    @for(var sheet : printout.sheets())
      @template.worksheet.sheet(sheet = sheet, printout = printout, set = model.choices().set())
    @endfor
  @endif
`)
