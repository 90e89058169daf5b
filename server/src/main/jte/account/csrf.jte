@import fourghosts.server.http.Page
@param Page page
@if(page.csrfToken() != null)
  <input type="hidden" name="csrf" value="${page.csrfToken()}">
@endif
