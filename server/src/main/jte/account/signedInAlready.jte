@import fourghosts.server.http.Page
@param Page page
@if(page.visitor() != null)
  <p class="notice info">${page.visitor().name()} is signed in here, and will be signed out if you go on.</p>
@endif
