@import fourghosts.server.worksheet.Diagram
@param Diagram diagram
<%-- Whether to draw an arrow into the ghost that is asked about, along the way that it came. --%>
@param boolean headings
!{var window = diagram.window();}
!{var pac = diagram.world().pac();}
<svg class="diagram" viewBox="${diagram.viewBox()}" role="img" aria-label="${diagram.description()}">
  <path class="walls" d="${diagram.walls()}"/>
  <path class="squares" d="${diagram.grid()}"/>
  <g class="axes">
    @for(int x = window.left(); x < window.left() + window.width(); x++)<text x="${x}" y="${window.top() - 1}">${x}</text>@endfor
    @for(int y = window.top(); y < window.top() + window.height(); y++)<text x="${window.left() - 1}" y="${y}">${y}</text>@endfor
  </g>
  @if(headings)
    !{var asked = diagram.ghosts().get(diagram.ghosts().size() - 1);}
    <path class="heading" transform="${Diagram.turned(asked.tile(), asked.heading())}" d="M-1.35 0H-.62M-.88 -.24L-.62 0L-.88 .24"/>
  @endif
  <path class="pac" transform="${Diagram.turned(pac.tile(), pac.facing())}" d="M-.08 0L.38 .29A.48 .48 0 1 1 .38 -.29Z"/>
  @for(var ghost : diagram.ghosts())
    <g class="ghost" transform="${Diagram.placed(ghost.tile())}">
      <path d="M-.46 .52V-.04A.46 .46 0 0 1 .46 -.04V.52L.23 .38L0 .52L-.23 .38Z"/>
      <text>${ghost.name().title().substring(0, 1)}</text>
    </g>
  @endfor
</svg>
