@import fourghosts.server.account.Form
@param Form form
@param String name
@param String label
@param String about
<label class="choice">
  <input type="checkbox" name="${name}" checked="${form.has(name)}">
  <span>${label} <span class="muted small">${about}</span></span>
</label>
