@import fourghosts.server.pattern.LevelEntry
@import static fourghosts.server.pattern.LevelEntry.grouped
@param LevelEntry level
@param String name
@param int times = 1
!{var each = times == 1 ? "" : times + " × ";}
<tr>
  <th scope="row"><a href="${level.path()}">${name}</a></th>
  <td class="detail">${level.fruit()}</td>
  <td>${level.fright()}</td>
  <td class="number detail">${each}${grouped(level.ticks())}</td>
  <td class="number">${each}${grouped(level.points())}</td>
  <td class="number detail">${each}${grouped(level.possible())}</td>
  <td><a href="${level.path()}/print" aria-label="Print the route: ${name}">Print</a></td>
</tr>
