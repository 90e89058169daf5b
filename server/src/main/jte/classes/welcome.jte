@import fourghosts.server.classes.LoginCard
@import fourghosts.server.http.Page
@param Page page
@param LoginCard model
@template.layout.page(page = page, title = "You are in", entry = "school", bodyClass = "narrow", content = @`
  <div class="stack">
    <h1>You are in!</h1>
    <p>Write down your username and secret for next time. If you lose them, your teacher has a copy.</p>
    @template.classes.card(card = model)
    <a class="button primary large" href="/work">Go to my work</a>
  </div>
`)
