@import fourghosts.server.classes.CardRoutes
@import fourghosts.server.http.Page
@param Page page
@param CardRoutes.CardsView model
!{var path = model.schoolClass().path();}
@template.classes.frame(page = page, schoolClass = model.schoolClass(), tab = "Learners", title = "Login cards", content = @`
  @if(model.cards().isEmpty())
    <p class="empty">There is nobody to print a card for yet. <a href="${path}/roster">Add learners</a></p>
  @else
    @template.account.addressWarning(address = model.address())
    <div class="card next-step no-print">
      <div>
        <h2>Login cards</h2>
        <p>Print, cut along the dashes and hand out. Keep this page off the projector: it shows the secrets.</p>
      </div>
      <div class="cluster">
        @if(model.address().isReachable())
          <button class="button primary large" type="button" data-print>Print</button>
        @else
          <button class="button large" type="button" data-print>Print anyway</button>
        @endif
        <a class="button large" href="${path}/assignments">Next: assign lessons</a>
      </div>
    </div>
    <ul class="login-cards">
      @for(var card : model.cards())
        <li>@template.classes.card(card = card)</li>
      @endfor
    </ul>
  @endif
`)
