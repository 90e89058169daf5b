@import fourghosts.server.account.Form
@import fourghosts.server.http.Page
@import fourghosts.server.review.Review
@import fourghosts.server.work.Comments
@import fourghosts.server.work.MarkRule
@import java.util.Objects
@param Page page
@param Review review
@param Form form
!{var path = review.path();}
!{var open = review.shown() == null ? "" : "?attempt=" + review.shown().id();}
!{var work = review.work();}
@if(work.handRaised())
  <div class="notice warn cluster spread">
    <p>Their hand is up.</p>
    @template.account.action(page = page, path = path + "/lower-hand" + open, label = "Lower hand", kind = "small")
  </div>
@endif
@if(work.sentBack())
  <div class="notice cluster spread">
    <p>Sent back, until they pass again.</p>
    @template.account.action(page = page, path = path + "/accept" + open, label = "Undo", kind = "small")
  </div>
@endif
@for(var comment : review.comments())
  <div class="comment">
    <div class="cluster spread">
      <strong>${comment.author()}</strong>
      @template.account.action(page = page, path = path + "/comments/" + comment.id() + "/delete" + open, label = "Delete", kind = "small quiet", confirm = "Delete this comment?")
    </div>
    <p>${comment.words()}</p>
  </div>
@endfor
<form class="field" method="post" action="${path}/comments${open}">
  @template.account.csrf(page = page)
  <label for="words">Comment</label>
  <textarea id="words" name="words" rows="2" required maxlength="${Comments.MAX_LENGTH}">${form.value("words")}</textarea>
  <div class="cluster">
    <button class="button primary small">Send comment</button>
    <button class="button small" name="sendBack" value="yes">Send work back with it</button>
  </div>
</form>
<form class="field" method="post" action="${path}/mark${open}">
  @template.account.csrf(page = page)
  <div class="cluster">
    <label class="field-label" for="mark">Override the mark</label>
    <input id="mark" name="mark" type="number" min="0" max="${MarkRule.FULL}" aria-describedby="earned" value="${form.value("mark", Objects.toString(work.teachersMark(), ""))}">
    <button class="button small">Set</button>
  </div>
  <p class="field-hint" id="earned">
    @for(var earned : review.earned())
      Earned${review.earned().size() > 1 ? " in " + earned.assignment() : ""}:
      ${Objects.toString(earned.mark().onTime(), "nothing")} on time${earned.mark().late() == null ? "" : ", " + earned.mark().late() + " late"}.
    @endfor
    Leave it blank to use what they earned.
  </p>
</form>
