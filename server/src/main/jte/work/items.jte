@import fourghosts.server.work.Status
@import fourghosts.server.work.WorkList
@import java.util.List
@import java.util.function.Function
@param List<WorkList.Item> items
<%-- From a lesson's id to its link. --%>
@param Function<String, String> link
@param boolean forTeacher
<ol class="ruled work-items">
  @for(var item : items)
    !{var work = item.work();}
    <%-- Nobody is told that they are stuck. --%>
    !{var status = work.status() == Status.STUCK && !forTeacher ? Status.WORKING : work.status();}
    <li>
      <a class="cluster spread" href="${link.apply(item.lesson().id())}">
        <span>${item.lesson().title()}</span>
        <span class="cluster">
          @if(work.comments() > 0)
            <span class="badge info">${work.comments()} ${work.comments() == 1 ? "comment" : "comments"}</span>
          @endif
          @if(work.teachersMark() != null)
            <span class="badge">Teacher's mark: ${work.teachersMark()}</span>
          @endif
          @if(work.stars() > 0)
            @template.work.stars(earned = work.stars())
          @endif
          <span class="badge ${status.tone()}">${status.toString()}</span>
        </span>
      </a>
    </li>
  @endfor
</ol>
