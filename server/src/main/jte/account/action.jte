@import fourghosts.server.http.Page
<%-- A form that is only a button. --%>
@param Page page
@param String path
@param String label
@param String kind = ""
@param String confirm = null
<form method="post" action="${path}" data-confirm="${confirm}">
  @template.account.csrf(page = page)
  <button class="button ${kind}">${label}</button>
</form>
