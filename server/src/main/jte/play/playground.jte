@import fourghosts.server.http.Page
@import java.util.List
@import java.util.Locale
@param Page page
@template.layout.page(page = page, title = "Playground", entry = "play", bodyClass = "workspace", content = @`
  <div class="workbench playground">
    <section class="workbench-task" aria-labelledby="title">
      <h1 id="title">Playground</h1>
      <noscript><p class="notice warn">The playground needs JavaScript to be switched on.</p></noscript>
      <details class="world-settings">
        <summary>World and examples</summary>
        <form class="world-picker" aria-label="World" autocomplete="off">
          <div class="field">
            <label for="rules">Rules</label>
            <select id="rules" name="rules">
              <option value="classroom">Classroom</option>
              <option value="arcade">Arcade</option>
              <option value="sequel">Sequel</option>
            </select>
            <p class="field-hint" data-rules="classroom">Simple enough for pencil and paper.</p>
            <p class="field-hint" data-rules="arcade" hidden>Real speeds, fruit and 256 levels.</p>
            <p class="field-hint" data-rules="sequel" hidden>New mazes and a little chance.</p>
          </div>
          <div class="field">
            <label for="maze">Maze</label>
            <select id="maze" name="maze">
              <option value="">Usual for these rules</option>
              <option value="linked" hidden>From the link</option>
            </select>
          </div>
          <fieldset>
            <legend>Ghosts</legend>
            <div class="pair">
              @for(String ghost : List.of("Blinky", "Pinky", "Inky", "Clyde"))
                <label class="choice ghost-choice">
                  <input type="checkbox" name="ghost" value="${ghost.toLowerCase(Locale.ROOT)}" checked>${ghost}
                </label>
              @endfor
            </div>
          </fieldset>
          <div data-rules="arcade sequel" hidden>
            <div class="pair">
              <div class="field">
                <label for="level">Level</label>
                <input id="level" name="level" type="number" min="1" value="1" data-usual="1">
              </div>
              <div class="field">
                <label for="lives">Lives</label>
                <select id="lives" name="lives" data-usual="3">
                  <option>1</option><option>2</option><option selected>3</option><option>5</option>
                </select>
              </div>
            </div>
            <label class="choice" data-rules="arcade"><input type="checkbox" name="killScreen" checked>Kill screen on level 256</label>
          </div>
          <div class="field">
            <label for="seed">Seed for chance</label>
            <input id="seed" name="seed" type="number" value="0" data-usual="0">
          </div>
          <button id="usual-world" class="button small" type="button" hidden>Back to the usual world</button>
          <div>
            <h2 class="eyebrow">Examples</h2>
            <ul id="examples" class="examples"></ul>
          </div>
        </form>
      </details>
    </section>
  </div>
`)
