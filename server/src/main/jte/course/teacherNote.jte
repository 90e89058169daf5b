@import fourghosts.lessons.TeacherNote
@import fourghosts.lessons.text.Markdown
@import fourghosts.server.course.LessonLink
@import java.util.List
@param TeacherNote note
@param List<LessonLink> needs
<details class="teacher-note">
  <summary>For teachers</summary>
  <dl>
    <dt>Aim</dt>
    <dd>$unsafe{Markdown.inline(note.aim())}</dd>
    @if(note.minutes() > 0)
      <dt>Time</dt>
      <dd>About ${note.minutes()} minutes</dd>
    @endif
    @if(!note.topics().isEmpty())
      <dt>Topics</dt>
      <dd>${String.join(", ", note.topics())}</dd>
    @endif
    <dt>Builds on</dt>
    <dd>
      @for(LessonLink need : needs)
        <a href="/lessons/${need.id()}">${need.title()}</a>
      @else
        No other lesson
      @endfor
    </dd>
  </dl>
  $unsafe{Markdown.html(note.note())}
</details>
