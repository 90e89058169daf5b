@import fourghosts.server.account.Form
<%-- A day and a time, as ClassTime reads them. --%>
@param Form form
@param String name
@param String label
@param String hint
<fieldset class="field">
  <legend>${label}</legend>
  <div class="cluster">
    <input type="date" name="${name}Date" value="${form.value(name + "Date")}" aria-label="${label}: day">
    <input type="time" name="${name}Time" value="${form.value(name + "Time")}" aria-label="${label}: time">
  </div>
  <p class="field-hint">${hint}</p>
</fieldset>
