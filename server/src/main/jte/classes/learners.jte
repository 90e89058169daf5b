@import fourghosts.server.classes.ClassRoutes
@import fourghosts.server.classes.Learner
@import fourghosts.server.classes.Learners
@import fourghosts.server.http.Page
@param Page page
@param ClassRoutes.ClassView model
!{var path = model.schoolClass().path();}
!{var started = model.learners().stream().anyMatch(Learner::hasSignedIn);}
!{var known = model.learners().stream().anyMatch(learner -> !learner.identity().label().isEmpty());}
@template.classes.frame(page = page, schoolClass = model.schoolClass(), tab = "Learners", form = model.form(), content = @`
  @if(!started && !model.schoolClass().archived())
    @template.classes.nextStep(schoolClass = model.schoolClass(), learners = model.learners())
  @endif
  @if(!model.learners().isEmpty())
    <div class="page-header">
      <h2>${Learners.counted(model.learners().size())}</h2>
      <div class="cluster">
        <a class="button" href="${path}/roster">Add learners</a>
        <a class="button" href="${path}/code">Show join code</a>
        @if(started)
          <a class="button" href="${path}/cards">Print login cards</a>
          <a class="button primary" href="${path}/assignments">Assign lessons</a>
        @endif
      </div>
    </div>
    <div class="table-scroll" tabindex="0" role="region" aria-label="Class list">
      <table>
        <thead>
          <tr>
            <th scope="col">Name</th>
            <th scope="col">Username</th>
            @if(known)<th scope="col">School id or email</th>@endif
            <th scope="col">Has signed in</th>
          </tr>
        </thead>
        <tbody>
          @for(var learner : model.learners())
            <tr>
              <th scope="row"><a href="${learner.path()}">${learner.name()}</a></th>
              <td>${learner.username()}</td>
              @if(known)<td>${learner.identity().label()}</td>@endif
              <td>@if(learner.hasSignedIn())<span class="badge good">Yes</span>@else<span class="badge">Not yet</span>@endif</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
    <p class="muted small">Choose a name to see their card, reset their secret, or rename, move, merge or remove them.</p>
  @endif
  @if(!model.removed().isEmpty())
    <details class="card">
      <summary>Removed learners (${model.removed().size()})</summary>
      <ul class="stack person-list">
        @for(var learner : model.removed())
          <li>
            <a href="${learner.path()}">${learner.name()}</a>
            @template.account.action(page = page, path = learner.path() + "/restore", label = "Put back", kind = "small")
          </li>
        @endfor
      </ul>
    </details>
  @endif
`)
