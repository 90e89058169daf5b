@import fourghosts.server.exercise.ExerciseRoutes
@import fourghosts.server.http.Page
@param Page page
@param ExerciseRoutes.View model
@template.layout.page(page = page, title = "Your exercises", entry = "exercises", content = @`
  <div class="page-header">
    <div>
      <h1>Your exercises</h1>
      <p class="muted">Draw a maze, play it once, and it is ready to assign.</p>
    </div>
  </div>
  <div class="stack">
    @template.account.messages(form = model.form())
    <h2>Start a new one</h2>
    <form class="beginnings" method="post" action="/exercises">
      @template.account.csrf(page = page)
      @template.exercise.start(from = "blank", label = "Blank", about = "An empty room", sketch = "")
      @template.exercise.start(from = "arcade", label = "Arcade maze", about = "Loops and four ghosts", sketch = "M15 14h8M37 14h8M30 4v8M15 22v6M45 22v6M24 21h12v7H24z")
      @template.exercise.start(from = "labyrinth", label = "Labyrinth", about = "Junctions and dead ends", sketch = "M15 4v11h10M4 25h21v11M35 36V15h10v11M25 15v-2M45 15h11")
      @template.exercise.start(from = "corridor", label = "Corridor", about = "One winding way", sketch = "M4 15h41M56 25H15")
      @template.exercise.start(from = "classic", label = "The classic maze", about = "As in the arcade", sketch = "M15 12h7v4h-7zM38 12h7v4h-7zM30 4v12M4 23h10M46 23h10M22 23h16M30 23v6M15 29h7M38 29h7")
    </form>
    <div class="columns">
      <form class="card field" method="post" action="/exercises">
        @template.account.csrf(page = page)
        <input type="hidden" name="from" value="lesson">
        <label for="lesson">From a lesson</label>
        <p class="field-hint">You get a copy of your own to change.</p>
        <div class="start-row">
          <select id="lesson" name="lesson" required>
            <option value="">Choose a lesson</option>
            @for(var chapter : model.chapters().entrySet())
              <optgroup label="${chapter.getKey().title()}">
                @for(var lesson : chapter.getValue())
                  <option value="${lesson.id()}">${lesson.title()}</option>
                @endfor
              </optgroup>
            @endfor
          </select>
          <button class="button">Start from it</button>
        </div>
      </form>
      <form class="card field" method="post" action="/exercise-uploads" enctype="multipart/form-data">
        @template.account.csrf(page = page)
        <label for="file">From a file</label>
        <p class="field-hint">An exercise's zip, or a Berkeley <code>.lay</code> maze.</p>
        <div class="start-row">
          <input id="file" name="file" type="file" required>
          <button class="button">Import</button>
        </div>
      </form>
    </div>
    @if(!model.exercises().isEmpty())
      <h2>Made so far</h2>
      <ul class="card exercise-list">
        @for(var exercise : model.exercises())
          @template.exercise.row(page = page, exercise = exercise, colleagues = model.colleagues())
        @endfor
      </ul>
    @endif
  </div>
  <form class="stack" id="copy-form" method="post" hidden>
    @template.account.csrf(page = page)
    <div class="field">
      <label for="teacher">Colleague</label>
      <p class="field-hint">They get a copy of their own. Your later changes do not reach it.</p>
      <select id="teacher" name="teacher">
        @for(var colleague : model.colleagues())
          <option value="${colleague.id()}">${colleague.name()} (${colleague.username()})</option>
        @endfor
      </select>
    </div>
    <div><button class="button primary">Copy</button></div>
  </form>
`)
