@import fourghosts.server.http.Page
@import fourghosts.server.pattern.RouteSheet
@import static fourghosts.server.pattern.LevelEntry.grouped
@param Page page
@param RouteSheet model
!{var level = model.level();}
@template.layout.page(page = page, title = "The route for level " + level.number(), entry = "pattern-sheet", content = @`
  <div class="page-header">
    <div>
      <h1>The route for level ${level.number()}</h1>
      <p class="muted">
        ${grouped(level.points())} points in ${grouped(level.ticks())} ticks.
        In each picture, follow the line from Pac-Man to the number of the next one.
      </p>
    </div>
    <p class="cluster no-print">
      <a class="button" href="${level.path()}">Watch it</a>
      <button id="print" class="button primary" type="button">Print</button>
    </p>
  </div>
  <ol class="route-legs">
    @for(int i = 0; i < model.legs().size(); i++)
      !{var leg = model.legs().get(i);}
      <li>
        <canvas role="img" aria-label="Part ${i + 1} of the route, drawn on the maze" data-picture="${leg.picture()}"></canvas>
        <p><strong>${i + 1}</strong> <span class="commands">${leg.commands()}</span>${leg.endsLife() ? " and get caught." : ""}</p>
      </li>
    @endfor
  </ol>
`)
