@import fourghosts.server.classes.Learners
@import fourghosts.server.roster.Preview
@import fourghosts.server.roster.file.Field
@param Preview preview
@param String path
!{var changes = preview.changes();}
@if(!changes.isEmpty())
  <div class="next-step">
    <div>
      <h2>Does this look right?</h2>
      <p role="status">${Learners.counted(changes.size())}: ${preview.summary()}.</p>
    </div>
    <button class="button primary" formaction="${path}">Import learners</button>
  </div>
@endif
@for(String warning : preview.roster().warnings())
  <p class="notice warn">${warning}</p>
@endfor
@if(preview.columnLabels().size() > 1 || changes.isEmpty())
  <details open="${preview.picked() || changes.isEmpty()}">
    <summary>Pick other columns</summary>
    <div class="column-picks">
      @for(Field field : Field.values())
        <div class="field">
          <label for="${field.name()}">${field.label()}</label>
          <select id="${field.name()}" name="${field.name()}">
            <option value="">None</option>
            @for(int column = 0; column < preview.columnLabels().size(); column++)
              <option value="${column}" selected="${preview.columns().isAt(field, column)}">${preview.columnLabels().get(column)}</option>
            @endfor
          </select>
        </div>
      @endfor
    </div>
  </details>
@endif
@if(!preview.roster().leftOut().isEmpty())
  <details>
    <summary>Rows left out (${preview.roster().leftOut().size()})</summary>
    <ul>
      @for(var row : preview.roster().leftOut().stream().limit(100).toList())
        <li>Row ${row.row()}${row.name().isEmpty() ? "" : ", " + row.name()}: ${row.reason()}</li>
      @endfor
    </ul>
  </details>
@endif
@if(!changes.isEmpty())
  <div class="table-scroll" tabindex="0" role="region" aria-label="Learners in the list">
    <table>
      <thead><tr><th scope="col">Name</th><th scope="col">What happens</th><th scope="col">Skip</th></tr></thead>
      <tbody>
        @for(int index = 0; index < changes.size(); index++)
          !{var change = changes.get(index);}
          <tr>
            <th scope="row">${change.name()}</th>
            <td>
              <span class="badge ${change.known() == null ? "good" : "info"}">${change.kind().label()}</span>
              <span class="muted small">${change.detail()}</span>
            </td>
            <td><label class="choice"><input type="checkbox" name="skip" value="${index}" aria-label="Skip ${change.name()}"></label></td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
@endif
