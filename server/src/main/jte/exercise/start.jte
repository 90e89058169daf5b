<%-- A button that starts an exercise, with a sketch of its kind of maze. --%>
@param String from
@param String label
@param String about
@param String sketch
<button class="card beginning" name="from" value="${from}">
  <svg viewBox="0 0 60 40" aria-hidden="true"><rect x="4" y="4" width="52" height="32" rx="3"/><path d="${sketch}"/><circle cx="9.5" cy="9.5" r="2.6"/></svg>
  <strong>${label}</strong>
  <span class="muted small">${about}</span>
</button>
