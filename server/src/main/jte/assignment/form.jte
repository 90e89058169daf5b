@import fourghosts.server.account.Names
@import fourghosts.server.assignment.AssigningRoutes
@import fourghosts.server.assignment.ClassTime
@import fourghosts.server.http.Page
@param Page page
@param AssigningRoutes.View model
!{var choices = model.choices();}
!{var form = model.form();}
!{var existing = choices.existing();}
!{var path = choices.schoolClass().path();}
!{var title = existing == null ? "New assignment" : "Edit assignment";}
@template.classes.frame(page = page, schoolClass = choices.schoolClass(), tab = "Assignments", title = title, entry = "classroom", form = form, content = @`
  <h2 class="visually-hidden">${title}</h2>
  <form class="assign-form" method="post" action="${existing == null ? path + "/assignments/new" : existing.path() + "/edit"}">
    @template.account.csrf(page = page)
    <div class="columns">
      <section class="card" aria-labelledby="what">
        <h3 id="what">Tick chapters or lessons</h3>
        <ul class="chapter-picks">
          @for(var chapter : choices.chapters().entrySet())
            @template.assignment.chapter(choices = choices, form = form, title = chapter.getKey(), lessons = chapter.getValue())
          @endfor
        </ul>
        <p class="muted small">Or <a href="/exercises">make an exercise of your own</a>.</p>
      </section>
      <section class="card stack" aria-labelledby="how">
        <h3 id="how">The rest is optional</h3>
        <div class="field">
          <label for="title">Name</label>
          <input id="title" name="title" value="${form.value("title")}" maxlength="${Names.MAX_LENGTH}" placeholder="Named after what you tick" autocomplete="off">
        </div>
        <fieldset class="audience">
          <legend>For</legend>
          <div class="cluster">
            <label class="choice"><input type="radio" name="for" value="class" checked="${!form.has("for", "some")}"> The whole class</label>
            <label class="choice"><input type="radio" name="for" value="some" checked="${form.has("for", "some")}" disabled="${choices.learners().isEmpty()}"> Some learners</label>
          </div>
          <div class="learner-picks">
            @for(var learner : choices.learners())
              <label class="choice" title="${learner.username()}"><input type="checkbox" name="learner" value="${learner.id()}" checked="${form.has("learner", learner.id())}"> ${learner.name()}</label>
            @endfor
          </div>
        </fieldset>
        @template.assignment.when(form = form, name = "opens", label = "Opens", hint = "Leave it blank to open now.")
        @template.assignment.when(form = form, name = "due", label = "Due", hint = "A day alone means 23:59. Times are in the class's zone, " + ClassTime.of(choices.schoolClass()).zoneName() + ".")
        <fieldset>
          <legend>Allow</legend>
          @template.assignment.option(form = form, name = "hints", label = "Hints", about = "the lesson's and the solver's")
          @template.assignment.option(form = form, name = "livePath", label = "Live path", about = "shows the route while they type")
          @template.assignment.option(form = form, name = "solution", label = "Solutions", about = "shown after they pass")
          @template.assignment.option(form = form, name = "sharing", label = "Sharing", about = "public links to their code, with no name; never of an exercise")
          <p class="field-hint">These hold for your learners while they are signed in. Built-in lessons stay public: anyone who signs out gets them with all the help, but earns no mark.</p>
        </fieldset>
        @if(choices.offersVariants())
          <div data-variants-switch>
            @template.assignment.option(form = form, name = "variants", label = "A variant for each learner", about = "so that an answer cannot be passed round, in the lessons that have them")
          </div>
        @endif
      </section>
    </div>
    <div class="assign-bar cluster">
      <button class="button primary large">${existing == null ? "Assign" : "Save"}</button>
      <a class="button quiet" href="${existing == null ? path + "/assignments" : existing.path()}">Cancel</a>
      <span class="muted" role="status" data-total></span>
    </div>
  </form>
`)
