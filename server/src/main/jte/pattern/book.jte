@import fourghosts.server.http.Page
@import fourghosts.server.pattern.ShippedBook
@import static fourghosts.server.pattern.LevelEntry.grouped
@param Page page
@param ShippedBook model
@template.layout.page(page = page, title = "The pattern book", entry = "pattern-book", content = @`
  <div class="pattern-intro">
    <div class="prose">
      <h1>The pattern book</h1>
      <p class="lead">
        The arcade's ghosts always do the same thing, so a written list of moves can beat them with its eyes shut.
        This one eats every dot, every fruit and every blue ghost, all the way to the broken level 256.
      </p>
      <p class="cluster">
        <a class="button primary" href="/patterns/1">Watch level 1</a>
        <a class="button" href="/patterns/1?rules=sequel">See it fall apart</a>
        <a class="button" href="/patterns/perfect-game.js" download>Download the whole game</a>
      </p>
    </div>
    <p class="pattern-score">
      <strong>${grouped(model.points())}</strong>
      @if(model.points() == model.possible())
        points: the most that the arcade allows
      @else
        of ${grouped(model.possible())} points
      @endif
    </p>
  </div>
  <div class="table-scroll" tabindex="0" role="region" aria-label="The levels">
    <table class="pattern-table">
      <thead>
        <tr>
          <th scope="col">Level</th>
          <th scope="col" class="detail">Fruit</th>
          <th scope="col">Ghosts stay blue</th>
          <th scope="col" class="number detail">Ticks</th>
          <th scope="col" class="number">Points</th>
          <th scope="col" class="number detail">Possible</th>
          <th scope="col">On paper</th>
        </tr>
      </thead>
      <tbody>
        @for(var level : model.opening())
          @template.pattern.row(level = level, name = "Level " + level.number())
        @endfor
        !{var alike = model.alike();}
        @template.pattern.row(level = alike.get(0), times = alike.size(),
          name = "Levels " + alike.get(0).number() + " to " + alike.get(alike.size() - 1).number())
        @template.pattern.row(level = model.killScreen(), name = "Level 256, the kill screen")
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Whole game</th>
          <td class="detail"></td>
          <td></td>
          <td class="number detail">${grouped(model.ticks())}</td>
          <td class="number">${grouped(model.points())}</td>
          <td class="number detail">${grouped(model.possible())}</td>
          <td></td>
        </tr>
      </tfoot>
    </table>
  </div>
  <details class="pattern-alike">
    <summary>Open one of the ${alike.size()} levels that share a pattern</summary>
    <ul class="cluster">
      @for(var level : alike)
        <li><a href="${level.path()}" aria-label="Level ${level.number()}">${level.number()}</a></li>
      @endfor
    </ul>
  </details>
`)
