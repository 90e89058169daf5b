@import fourghosts.server.reference.CommandDescription
@param CommandDescription command
!{var pieces = command.detailPieces();}
<article class="card command" id="${command.name()}">
  <div>
    <h3>${command.signature()}</h3>
    <p>${command.summary()}</p>
    @if(!pieces.isEmpty())
      <p class="muted small">@for(int i = 0; i < pieces.size(); i++)@if(i % 2 == 0)${pieces.get(i)}@else<code>${pieces.get(i)}</code>@endif@endfor</p>
    @endif
  </div>
  <div>
    <pre><code>${command.example()}</code></pre>
    @if(!command.prints().isEmpty())
      <p class="command-prints"><span class="eyebrow">Prints</span> <samp>${String.join("\n", command.prints())}</samp></p>
    @endif
  </div>
</article>
