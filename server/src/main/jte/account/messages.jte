@import fourghosts.server.account.Form
@param Form form
@if(form.error() != null)
  <p class="notice bad no-print" role="alert">${form.error()}</p>
@elseif(form.notice() != null)
  <p class="notice good no-print" role="status">${form.notice()}</p>
@endif
