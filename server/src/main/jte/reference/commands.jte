@import fourghosts.server.http.Page
@import fourghosts.server.reference.Reference
@param Page page
@param Reference model
@template.layout.page(page = page, title = "Commands", entry = "reference", content = @`
  <h1>Commands</h1>
  <p class="lead">
    You write JavaScript, with these commands to move Pac-Man and look at the game.
    In a place, x counts from the left and y counts down from the top, both from 0.
  </p>
  <div class="reference">
    <nav class="reference-index" aria-label="All commands">
      @for(var group : model.byGroup().entrySet())
        <p class="eyebrow">${group.getKey()}</p>
        <ul>
          @for(var command : group.getValue())
            <li><a href="#${command.name()}"><code>${command.name()}</code></a></li>
          @endfor
        </ul>
      @endfor
      <p><a href="#bot">A whole bot</a></p>
    </nav>
    <div>
      @for(var group : model.byGroup().entrySet())
        <h2>${group.getKey()}</h2>
        @for(var command : group.getValue())
          @template.reference.command(command = command)
        @endfor
      @endfor
      <h2 id="bot">A whole bot</h2>
      <p>This program clears the classic maze. Paste it into the <a href="/play">playground</a> and see if you can make it quicker.</p>
      <pre><code>${model.bot()}</code></pre>
    </div>
  </div>
`)
