@import fourghosts.server.course.CourseMap
@import fourghosts.server.http.Page
@param Page page
@param CourseMap model
!{var course = model.course();}
@template.layout.page(page = page, title = "Four Ghosts", entry = "home", head = @`
  <meta name="description" content="Learn programming and vector maths by steering Pac-Man and working out how the ghosts think.">
`, content = @`
  <div class="course-map" data-progress="${model.progressJson()}">
    <section class="hero" aria-labelledby="title">
      <div>
        <h1 id="title">Learn to code. <span>Outsmart the ghosts.</span></h1>
        <p class="lead">Steer Pac-Man with real JavaScript, discover the maths that each ghost follows, and end up with a bot that plays by itself.</p>
        <div class="cluster">
          @if(!course.lessons().isEmpty())
            <a class="button primary large continue" href="/lessons/${course.lessons().get(0).id()}">Start the first lesson</a>
          @endif
          <a href="/play">or just play</a>
        </div>
        <p class="course-progress">No account needed, and nothing is locked.</p>
      </div>
      <div class="hero-art" aria-hidden="true"><canvas></canvas></div>
    </section>
    <ol class="chapters" aria-label="Chapters">
      !{int number = 0;}
      @for(var chapter : course.chapters().entrySet())
        !{number++;}
        <li class="card chapter" id="chapter-${number}">
          <header>
            <span class="chapter-ghost" aria-hidden="true"></span>
            <div>
              <p class="eyebrow">Chapter ${number} <span class="chapter-count"></span></p>
              <h2>${chapter.getKey().title()}</h2>
            </div>
            <p class="chapter-about">${chapter.getKey().about()}</p>
          </header>
          <ol class="stops">
            @for(var lesson : chapter.getValue())
              <li>
                <a class="stop" href="/lessons/${lesson.id()}" data-lesson="${lesson.id()}">
                  <span class="stop-dot"></span>
                  <span class="stop-title">${lesson.title()}</span>
                  <span class="stop-stars"></span>
                </a>
              </li>
            @endfor
          </ol>
        </li>
      @endfor
    </ol>
  </div>
`)
