@import fourghosts.server.account.Names
@param String label
@param String value
@param String name = "name"
@param String hint = null
@param boolean focus = false
<div class="field">
  <label for="${name}">${label}</label>
  @if(hint != null)
    <p class="field-hint" id="${name}-hint">${hint}</p>
  @endif
  <input id="${name}" name="${name}" value="${value}" maxlength="${Names.MAX_LENGTH}" required autofocus="${focus}"
    autocomplete="off" spellcheck="false" aria-describedby="${hint == null ? null : name + "-hint"}">
</div>
