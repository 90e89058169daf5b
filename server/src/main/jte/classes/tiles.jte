@import fourghosts.server.classes.Classes
@import fourghosts.server.classes.Learners
@import java.util.List
@param List<Classes.Summary> classes
<ul class="grid">
  @for(var summary : classes)
    <li>
      <a class="card" href="${summary.schoolClass().path()}">
        <h2>${summary.schoolClass().name()}</h2>
        <p class="muted">${Learners.counted(summary.learners())}</p>
      </a>
    </li>
  @endfor
</ul>
