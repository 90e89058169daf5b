@import fourghosts.server.assignment.AssignmentRoutes
@import fourghosts.server.assignment.ClassTime
@import fourghosts.server.classes.Learner
@import fourghosts.server.http.Page
@import java.util.List
@import java.util.Map
@param Page page
@param AssignmentRoutes.View model
!{var assignment = model.assignment();}
!{var path = assignment.path();}
!{var classPath = model.schoolClass().path();}
!{var time = ClassTime.of(model.schoolClass());}
!{var policy = assignment.policy();}
@template.classes.frame(page = page, schoolClass = model.schoolClass(), tab = "Assignments", title = assignment.title(), entry = "classroom", form = model.form(), content = @`
  <div class="cluster spread">
    <div>
      <h2>${assignment.title()}</h2>
      @template.assignment.facts(assignment = assignment, time = time, now = model.now())
    </div>
    <div class="cluster">
      <a class="button" href="${path}/edit">Edit</a>
      <a class="button" href="${path}/preview">Preview as a learner</a>
      <a class="button primary" href="${classPath}/progress?show=${assignment.id()}">See progress</a>
    </div>
  </div>
  <div class="columns">
    <section class="card stack">
      <h3>Lessons</h3>
      <ol class="ruled">
        @for(var lesson : model.lessons())
          <li class="cluster spread">
            <a href="/lessons/${lesson.id()}?preview=${assignment.id()}">${lesson.title()}</a>
            <span class="cluster small">
              <a href="${classPath}/map/${lesson.id()}">Class map<span class="visually-hidden"> of ${lesson.title()}</span></a>
              @if(assignment.variants() && lesson.hasVariants())
                <a href="${classPath}/variants/${lesson.id()}">Variants<span class="visually-hidden"> of ${lesson.title()}</span></a>
              @endif
              <a href="/worksheets?class=${assignment.classId()}&amp;source=lesson:${lesson.id()}">Worksheet<span class="visually-hidden"> for ${lesson.title()}</span></a>
            </span>
          </li>
        @endfor
      </ol>
      @if(assignment.learnerIds() != null)
        <p><strong>For:</strong> ${String.join(", ", model.learners().stream().map(Learner::name).toList())}</p>
      @endif
      <p class="cluster">
        @for(var help : List.of(Map.entry("Hints", policy.hints()), Map.entry("Live path", policy.livePath()), Map.entry("Solutions", policy.solution()), Map.entry("Sharing", policy.sharing())))
          <span class="badge ${help.getValue() ? "" : "warn"}">${help.getKey()} ${help.getValue() ? "on" : "off"}</span>
        @endfor
      </p>
    </section>
    <div class="stack">
      @if(assignment.dueAt() != null && !model.learners().isEmpty())
        @template.assignment.extensions(page = page, model = model, time = time)
      @endif
      <section class="card">
        <h3>How it is marked</h3>
        @template.assignment.markRule()
      </section>
      @template.account.action(page = page, path = path + "/delete", label = "Delete assignment", kind = "danger",
          confirm = "Delete this assignment and its column in the gradebook? The learners' work is kept.")
    </div>
  </div>
`)
