@import fourghosts.server.classes.LearnerRoutes
@import fourghosts.server.http.Page
@param Page page
@param LearnerRoutes.View model
!{var learner = model.card().learner();}
!{var schoolClass = model.card().schoolClass();}
!{var path = learner.path();}
@template.classes.frame(page = page, schoolClass = schoolClass, tab = "Learners", title = "Learner", form = model.form(), content = @`
  <div class="cluster spread">
    <h2>${learner.name()} <span class="muted small">${learner.identity().label()}</span></h2>
    <div class="cluster">
      <a class="button" href="${path}/work">Work and shares</a>
      <a class="button" href="${path}/data">Export or erase</a>
    </div>
  </div>
  @if(learner.removed())
    <div class="card next-step">
      <p>${learner.name()} was removed from the class and cannot sign in. Their work is kept.</p>
      @template.account.action(page = page, path = path + "/restore", label = "Put back", kind = "primary")
    </div>
  @else
    <div class="columns">
      <div class="card stack">
        @template.classes.card(card = model.card())
        <div class="cluster">
          <a class="button primary" href="${schoolClass.path()}/cards?learner=${learner.id()}">Print this card</a>
          @template.account.action(page = page, path = path + "/secret", label = "Reset secret",
            confirm = "The old card will stop working, and " + learner.name() + " will be signed out.")
        </div>
        <p class="muted small">Reset the secret if someone else knows it. For a lost card, just print it again.</p>
      </div>
      <div class="card stack">
        <form class="inline-form" method="post" action="${path}/name">
          @template.account.csrf(page = page)
          @template.account.nameField(label = "Name", value = model.form().value("name", learner.name()))
          <button class="button">Rename</button>
        </form>
        @if(!model.otherClasses().isEmpty())
          <form class="inline-form" method="post" action="${path}/move">
            @template.account.csrf(page = page)
            <div class="field">
              <label for="to">Move to another class</label>
              <p class="field-hint" id="to-hint">Their work and their card go with them.</p>
              <select id="to" name="to" required aria-describedby="to-hint">
                <option value="">Choose a class</option>
                @for(var other : model.otherClasses())
                  <option value="${other.id()}">${other.name()}</option>
                @endfor
              </select>
            </div>
            <button class="button">Move</button>
          </form>
        @endif
        @if(!model.classmates().isEmpty())
          <form class="inline-form" method="post" action="${path}/merge"
            data-confirm="Merge the two into ${learner.name()} (${learner.username()})? This cannot be undone.">
            @template.account.csrf(page = page)
            <div class="field">
              <label for="duplicate">In the list twice?</label>
              <p class="field-hint" id="duplicate-hint">The duplicate's work comes here, and its card stops working.</p>
              <select id="duplicate" name="duplicate" required aria-describedby="duplicate-hint">
                <option value="">Choose the duplicate</option>
                @for(var other : model.classmates())
                  <option value="${other.id()}">${other.name()} (${other.username()})</option>
                @endfor
              </select>
            </div>
            <button class="button">Merge</button>
          </form>
        @endif
        <div class="cluster">
          @template.account.action(page = page, path = path + "/remove", label = "Remove from class", kind = "danger")
          <p class="muted small">Their work is kept, and you can put them back.</p>
        </div>
      </div>
    </div>
  @endif
`)
