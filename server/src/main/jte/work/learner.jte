@import fourghosts.server.http.Page
@import fourghosts.server.work.WorkKey
@import fourghosts.server.work.WorkRoutes
@param Page page
@param WorkRoutes.OfLearner model
!{var learner = model.learner();}
@template.classes.frame(page = page, schoolClass = model.schoolClass(), tab = "Learners", title = "A learner's work", entry = "classroom", content = @`
  <div class="cluster spread">
    <h2>${learner.name()}</h2>
    <a class="button" href="${learner.path()}">Card and account</a>
  </div>
  @if(model.list().tasks().isEmpty() && model.list().others().isEmpty())
    <p class="empty">They have no assignments and have not started a lesson.</p>
  @endif
  @template.work.list(schoolClass = model.schoolClass(), list = model.list(), forTeacher = true,
      link = id -> new WorkKey(learner.id(), id).reviewPath(learner.classId()))
  @template.work.shares(shares = model.shares())
`)
