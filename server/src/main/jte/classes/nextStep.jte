@import fourghosts.server.classes.Learner
@import fourghosts.server.classes.SchoolClass
@import java.util.List
@param SchoolClass schoolClass
@param List<Learner> learners
!{var path = schoolClass.path();}
<section class="card next-step" aria-labelledby="next-step">
  @if(learners.isEmpty())
    <div>
      <p class="eyebrow">Step 1 of 3</p>
      <h2 id="next-step">Add your learners</h2>
      <p>Paste their names or upload your school's list. Or put the join code on the board and let them type their own.</p>
    </div>
    <div class="cluster">
      <a class="button primary large" href="${path}/roster">Add learners</a>
      <a class="button large" href="${path}/code">Show join code</a>
    </div>
  @else
    <div>
      <p class="eyebrow">Step 2 of 3</p>
      <h2 id="next-step">Hand out login cards</h2>
      <p>Each has the address, a username, a secret and a QR code. Step 3 is to <a href="${path}/assignments">assign some lessons</a>.</p>
    </div>
    <a class="button primary large" href="${path}/cards">Print login cards</a>
  @endif
</section>
