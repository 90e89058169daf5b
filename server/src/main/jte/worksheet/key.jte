@import fourghosts.server.worksheet.WorksheetRoutes
@param WorksheetRoutes.Printout printout
@param int set
<article class="paper answer-key">
  <h2>Answer key: ${printout.world()}, set ${set}</h2>
  <p>Check that the number at the foot of a sheet is the one given here.</p>
  <div class="table-scroll" role="region" aria-label="Answers" tabindex="0">
    <table>
      <thead>
        <tr>
          <th scope="col">Sheet</th>
          @for(int number = 1; number <= printout.sheets().get(0).items().size(); number++)
            <th scope="col">Question ${number}</th>
          @endfor
        </tr>
      </thead>
      <tbody>
        @for(var sheet : printout.sheets())
          <tr>
            <th scope="row"><span class="sheet-code">${sheet.code()}</span> ${sheet.name()}</th>
            @for(var item : sheet.items())
              <td>${item.answer()}</td>
            @endfor
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  <h2 class="key-working">Working</h2>
  @for(var sheet : printout.sheets())
    <section>
      <h3><span class="sheet-code">${sheet.code()}</span> ${sheet.name()}</h3>
      <ol>
        @for(var item : sheet.items())
          <li>${item.working()}</li>
        @endfor
      </ol>
    </section>
  @endfor
</article>
