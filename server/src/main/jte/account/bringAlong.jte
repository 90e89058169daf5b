@param boolean ticked
<label class="choice" data-bring-along hidden>
  <input type="checkbox" name="bringAlong" checked="${ticked}"> The work already on this computer is mine. Bring it along.
</label>
