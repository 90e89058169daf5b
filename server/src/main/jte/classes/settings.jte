@import fourghosts.server.classes.SettingsRoutes
@import fourghosts.server.classes.TimeZones
@import fourghosts.server.http.Page
@param Page page
@param SettingsRoutes.View model
!{var schoolClass = model.schoolClass();}
!{var path = schoolClass.path();}
!{var zone = model.form().value("timeZone", schoolClass.timeZone().getId());}
@template.classes.frame(page = page, schoolClass = schoolClass, tab = "Settings", form = model.form(), content = @`
  <div class="columns">
    <form class="card stack" method="post" action="${path}/settings">
      @template.account.csrf(page = page)
      <h2>Name and time zone</h2>
      @template.account.nameField(label = "Class name", value = model.form().value("name", schoolClass.name()))
      <div class="field">
        <label for="timeZone">Time zone</label>
        <p class="field-hint" id="zone-hint">Opening and due times use it.</p>
        <select id="timeZone" name="timeZone" aria-describedby="zone-hint">
          @for(String id : TimeZones.choices(schoolClass.timeZone()))
            <option value="${id}" selected="${id.equals(zone)}">${id.replace('_', ' ')}</option>
          @endfor
        </select>
      </div>
      <p><button class="button primary">Save</button></p>
    </form>
    <section class="card stack">
      <h2>Teachers</h2>
      <ul class="stack person-list">
        @for(var teacher : model.teachers())
          <li>
            <span>${teacher.name()} <span class="muted">${teacher.username()}</span></span>
            @if(model.teachers().size() > 1)
              @template.account.action(page = page, path = path + "/teachers/" + teacher.id() + "/remove", label = "Remove", kind = "small",
                confirm = teacher.name() + " will no longer see this class.")
            @endif
          </li>
        @endfor
      </ul>
      @if(model.colleagues().isEmpty())
        <p class="muted">A co-teacher needs an account first. The administrator invites them from the Teachers page.</p>
      @else
        <form class="inline-form" method="post" action="${path}/teachers">
          @template.account.csrf(page = page)
          <div class="field">
            <label for="teacher">Add a co-teacher</label>
            <p class="field-hint" id="teacher-hint">They can do all that you can.</p>
            <select id="teacher" name="teacher" required aria-describedby="teacher-hint">
              <option value="">Choose a teacher</option>
              @for(var teacher : model.colleagues())
                <option value="${teacher.id()}">${teacher.name()} (${teacher.username()})</option>
              @endfor
            </select>
          </div>
          <button class="button">Add</button>
        </form>
      @endif
    </section>
    <section class="card">
      <h2>The class's data</h2>
      <p>Download everything that is held about this class, or erase it for good.</p>
      <a class="button" href="${path}/data">Export or erase</a>
    </section>
    @if(!schoolClass.archived())
      <section class="card">
        <h2>When the course is over</h2>
        <p>Archiving puts the class away and stops its learners signing in. All work is kept, and you can restore it.</p>
        @template.account.action(page = page, path = path + "/archive", label = "Archive class")
      </section>
    @endif
  </div>
`)
