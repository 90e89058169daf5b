@import fourghosts.server.http.Page
@import fourghosts.server.pattern.PatternPage
@import static fourghosts.server.pattern.LevelEntry.grouped
@param Page page
@param PatternPage model
!{var level = model.level();}
!{var title = "Level " + level.number() + (model.sequel() ? " under the Sequel rules" : "");}
!{var rules = model.sequel() ? "?rules=sequel" : "";}
@template.layout.page(page = page, title = title + " · The pattern book", entry = "pattern", bodyClass = "workspace", content = @`
  <div class="shared-run">
    <div class="page-header">
      <div>
        <h1><a href="/patterns">The pattern book</a>: ${title}</h1>
        <p class="muted small">
          @if(model.sequel())
            Blinky and Pinky now begin by chance, and the moves cannot see where they went.
          @elseif(level.isKillScreen())
            It cannot be cleared, so each of six lives collects the stray dots: ${grouped(level.points())} points.
          @else
            ${grouped(level.points())} of ${grouped(level.possible())} points in ${level.ticks()} ticks. Change one number and see what happens.
          @endif
        </p>
      </div>
      <nav class="cluster" aria-label="Pattern">
        @if(model.sequel())
          <a class="button small" href="${level.path()}">Back to the Arcade rules</a>
        @else
          <a class="button small" href="${level.path()}?rules=sequel">Try the Sequel rules</a>
        @endif
        <a class="button small" href="${level.path()}/print">Print the route</a>
        @if(level.number() > 1)
          <a class="button small" href="/patterns/${level.number() - 1}${rules}" rel="prev">Previous</a>
        @endif
        @if(!level.isKillScreen())
          <a class="button small" href="/patterns/${level.number() + 1}${rules}" rel="next">Next</a>
        @endif
      </nav>
    </div>
    <div class="workbench" data-code="${model.code()}" data-level="${level.number()}" data-start-tick="${model.startTick()}"></div>
  </div>
`)
