@import fourghosts.engine.Words
@import fourghosts.lessons.predict.Ask
@import fourghosts.server.worksheet.Choices
@import fourghosts.server.worksheet.WorksheetRoutes
@import java.util.List
@import java.util.Map
@param WorksheetRoutes.View model
!{var choices = model.choices();}
<form class="card sheet-choices" id="choices" method="get" action="/worksheets">
  <div class="field">
    <label for="source">World</label>
    <select id="source" name="source">
      @for(var group : model.sources().entrySet())
        <optgroup label="${group.getKey()}">
          @for(var source : group.getValue())
            <option value="${source.id()}" selected="${source.id().equals(choices.source())}">${source.title()}</option>
          @endfor
        </optgroup>
      @endfor
    </select>
  </div>
  <div class="field">
    <label for="ghosts">Ghosts</label>
    <select id="ghosts" name="ghosts">
      <option value="own">The world's own</option>
      <option value="all" selected="${choices.allGhosts()}">All four</option>
    </select>
  </div>
  <div class="field">
    <label for="class">For</label>
    <select id="class" name="class">
      <option value="">Anyone (no names)</option>
      @for(var schoolClass : model.classes())
        <option value="${schoolClass.id()}" selected="${schoolClass.id().equals(choices.classId())}">${schoolClass.name()}</option>
      @endfor
    </select>
  </div>
  <div class="field count" hidden="${!choices.classId().isEmpty()}">
    <label for="copies">How many</label>
    <input id="copies" name="copies" type="number" min="1" max="${Choices.MOST_SHEETS}" value="${choices.copies()}">
  </div>
  <div class="field count">
    <label for="set">Set</label>
    <input id="set" name="set" type="number" min="1" max="${Choices.MOST_SETS}" value="${choices.set()}" aria-describedby="set-hint">
  </div>
  <fieldset class="cluster">
    <legend>Ask about</legend>
    @for(var ask : List.of(Map.entry(Ask.GAP, "Squared distances"), Map.entry(Ask.AIM, "Aims"), Map.entry(Ask.TURN, "Turns")))
      <label class="choice"><input type="checkbox" name="ask" value="${Words.of(ask.getKey())}" checked="${choices.asks().contains(ask.getKey())}">${ask.getValue()}</label>
    @endfor
  </fieldset>
  <div class="cluster">
    <button class="button" name="show" value="${choices.key() ? "key" : "sheets"}">Update</button>
    <p class="field-hint" id="set-hint">Another set number gives new questions.</p>
  </div>
</form>
