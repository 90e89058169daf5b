@import fourghosts.server.share.Share
@import java.util.List
@param List<Share> shares
@if(!shares.isEmpty())
  <details class="card task">
    <summary><span class="task-title">Shared links (${shares.size()})</span></summary>
    <p class="muted small">Anyone with a link sees the code and its replay, but no name.</p>
    <ul class="ruled">
      @for(var share : shares)
        <li class="cluster spread">
          <a href="/s/${share.id()}">${share.lessonTitle() == null ? "Playground" : share.lessonTitle()} (${share.id()})</a>
          <a class="button small" href="/s/${share.id()}/remove">Delete<span class="visually-hidden"> ${share.id()}</span></a>
        </li>
      @endfor
    </ul>
  </details>
@endif
