@import fourghosts.server.http.Json
@import fourghosts.server.http.Page
@import fourghosts.server.review.ReviewRoutes
@param Page page
@param ReviewRoutes.View model
!{var review = model.review();}
!{var work = review.work();}
!{var neighbours = review.neighbours();}
!{var classPath = review.schoolClass().path();}
@template.layout.page(page = page, title = "Review · " + review.lesson().title(), entry = "review", bodyClass = "workspace", content = @`
  <div class="workbench review" data-lesson="${review.lesson().id()}" data-frames="${review.framesPath()}"
       data-code="${review.code() == null ? null : Json.write(review.code())}">
    <section class="workbench-task stack" aria-labelledby="title">
      <nav class="cluster spread" aria-label="Learners">
        <a href="${classPath}/progress">Back to the grid</a>
        <span class="cluster">
          <a class="button small" href="${review.pathOf(neighbours.previous())}" aria-keyshortcuts="K">Previous <kbd>K</kbd></a>
          <a class="button small" href="${review.pathOf(neighbours.next())}" aria-keyshortcuts="J">Next learner <kbd>J</kbd></a>
        </span>
      </nav>
      <div>
        <p class="eyebrow">${review.lesson().title()} · learner ${neighbours.place()} of ${neighbours.of()}</p>
        <h1 id="title">${review.learner().name()}</h1>
        <p class="facts">
          <span class="badge ${work.status().tone()}">${work.status().toString()}</span>
          @if(work.stars() > 0)
            @template.work.stars(earned = work.stars())
          @endif
          <span>${work.hints()} ${work.hints() == 1 ? "hint" : "hints"} used</span>
          <a href="${review.learner().path()}/work">All their work</a>
        </p>
      </div>
      @template.account.messages(form = model.form())
      @template.review.feedback(page = page, review = review, form = model.form())
      @if(review.code() != null)
        @template.review.attempts(review = review)
      @endif
    </section>
    @if(review.code() == null)
      <p class="empty">${review.learner().name()} has not written or run any code in this lesson yet.</p>
    @endif
  </div>
`)
