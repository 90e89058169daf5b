@import fourghosts.lessons.predict.Ask
@import fourghosts.server.worksheet.Sheet
@import fourghosts.server.worksheet.WorksheetRoutes
@param Sheet sheet
@param WorksheetRoutes.Printout printout
@param int set
<article class="paper sheet">
  <header>
    <h2>Predict the ghost</h2>
    <p class="sheet-name">@if(sheet.name().isEmpty())Name <span class="blank long"></span>@else${sheet.name()}@endif</p>
  </header>
  <ul class="sheet-rules">
    @for(String rule : printout.reminders())
      <li>${rule}</li>
    @endfor
  </ul>
  <ol class="sheet-questions">
    @for(var item : sheet.items())
      !{var ask = item.question().ask();}
      <li>
        @template.worksheet.diagram(diagram = item.diagram(), headings = ask == Ask.TURN)
        <div>
          <p class="sheet-prompt">${item.question().prompt()}</p>
          <p class="sheet-answer">
            @if(ask == Ask.GAP)
              Squared distance <span class="blank"></span>
            @else
              Aim (<span class="blank"></span>, <span class="blank"></span>)
              @if(ask == Ask.TURN)
                He goes <span class="blank word"></span>
              @endif
            @endif
          </p>
        </div>
      </li>
    @endfor
  </ol>
  <footer><span>${printout.world()}</span><span>Show your working. Set ${set}, sheet <span class="sheet-code">${sheet.code()}</span></span></footer>
</article>
