@import fourghosts.server.assignment.AssignmentRoutes
@import fourghosts.server.assignment.ClassTime
@import fourghosts.server.http.Page
@param Page page
@param AssignmentRoutes.View model
@param ClassTime time
!{var assignment = model.assignment();}
<section class="card stack">
  <h3>More time for one learner</h3>
  @for(var learner : model.learners())
    @if(assignment.extensions().containsKey(learner.id()))
      <div class="cluster spread">
        <span><strong>${learner.name()}</strong> until ${time.words(assignment.dueFor(learner.id()).orElseThrow())}</span>
        @template.account.action(page = page, path = assignment.path() + "/extensions/" + learner.id() + "/remove", label = "Undo", kind = "small")
      </div>
    @endif
  @endfor
  <form class="stack" method="post" action="${assignment.path()}/extensions">
    @template.account.csrf(page = page)
    <div class="field">
      <label for="learner">Learner</label>
      <select id="learner" name="learner" required>
        <option value="">Choose a learner</option>
        @for(var learner : model.learners())
          <option value="${learner.id()}" selected="${model.form().has("learner", learner.id())}">${learner.name()} (${learner.username()})</option>
        @endfor
      </select>
    </div>
    @template.assignment.when(form = model.form(), name = "due", label = "Their deadline", hint = "A day alone means 23:59.")
    <p><button class="button">Extend</button></p>
  </form>
</section>
