@import fourghosts.lessons.text.Markdown
@import fourghosts.server.course.LessonPage
@import fourghosts.server.http.Page
@param Page page
@param LessonPage model
!{var lesson = model.lesson();}
!{var guide = lesson.guide();}
!{var place = model.place();}
<%-- Markdown's HTML is safe whoever wrote the lesson; nothing else here is written unescaped. --%>
@template.layout.page(page = page, title = lesson.title(), entry = model.entry(), bodyClass = "workspace", content = @`
  <div class="workbench lesson" data-lesson="${model.viewJson()}" data-progress="${model.progressJson()}" data-extra="${model.extraJson()}">
    <section class="workbench-task" aria-labelledby="title" tabindex="0">
      <nav class="lesson-nav" aria-label="Lessons">
        <p class="eyebrow">
          @if(place.chapter() > 0)
            <a href="/#chapter-${place.chapter()}">${lesson.chapter().title()}</a> · ${place.number()} of ${place.of()}
          @else
            ${lesson.chapter().title()}
          @endif
        </p>
        @template.course.step(to = place.previous(), forward = false)
        @template.course.step(to = place.next(), forward = true)
      </nav>
      <h1 id="title">${lesson.title()}</h1>
      <a class="to-task" href="#task">Skip to your task</a>
      <noscript><p class="notice warn">Running code needs JavaScript to be switched on.</p></noscript>
      <div class="lesson-text">
        $unsafe{guide.text().html()}
        @if(!guide.tryThis().isEmpty())
          <div class="notice info try-this">
            <h2>Now you try</h2>
            $unsafe{Markdown.html(guide.tryThis())}
          </div>
        @endif
        @if(!guide.moments().isEmpty())
          <h2>Things to watch</h2>
          <ul class="moments">
            @for(var moment : guide.moments())
              <li>
                <button type="button" class="moment" data-moment="${moment.id()}">
                  <span>$unsafe{Markdown.inline(moment.text())} <span class="moment-lock">Solve the task to see this.</span></span>
                </button>
              </li>
            @endfor
          </ul>
        @endif
        @if(!guide.teacher().aim().isEmpty())
          @template.course.teacherNote(note = guide.teacher(), needs = model.needs())
        @endif
      </div>
    </section>
    <section class="lesson-task" id="task" aria-labelledby="task-title" tabindex="0" hidden>
      <div class="task-header"><h2 id="task-title">Your task</h2></div>
      @if(!guide.task().isEmpty())
        <p class="task-words">$unsafe{Markdown.inline(guide.task())}</p>
      @endif
    </section>
  </div>
`)
