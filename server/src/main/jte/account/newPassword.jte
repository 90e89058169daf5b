@param String label
<div class="field">
  <label for="password">${label}</label>
  <p class="field-hint" id="password-hint">At least 8 characters. A few unrelated words work well.</p>
  <input id="password" name="password" type="password" minlength="8" required autocomplete="new-password" aria-describedby="password-hint">
  <label class="choice small"><input type="checkbox" data-reveal="password"> Show what I type</label>
</div>
