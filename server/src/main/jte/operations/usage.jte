@import fourghosts.server.http.Page
@import fourghosts.server.operations.UsageRoutes
@param Page page
@param UsageRoutes.View model
@template.layout.page(page = page, title = "Usage and reports", entry = "school", content = @`
  <div class="page-header">
    <h1>Usage and reports</h1>
    <a class="button" href="/admin">Teachers</a>
  </div>
  <div class="stack">
    @template.account.messages(form = model.form())
    <section class="card stack">
      <h2>Reported shares</h2>
      @if(model.reports().isEmpty())
        <p class="muted">Nobody has reported a share.</p>
      @else
        <table>
          <thead><tr><th scope="col">Share</th><th scope="col">Reports</th><th scope="col">Your decision</th></tr></thead>
          <tbody>
            @for(var report : model.reports())
              !{var path = "/admin/reports/" + report.shareId();}
              <tr>
                <th scope="row"><a href="/s/${report.shareId()}">${report.shareId()}</a></th>
                <td>${report.reports()}</td>
                <td>
                  <div class="cluster">
                    @template.account.action(page = page, path = path + "/take-down", label = "Take down", kind = "small danger",
                      confirm = "Take this share down for good?")
                    @template.account.action(page = page, path = path + "/dismiss", label = "Leave up", kind = "small")
                  </div>
                </td>
              </tr>
            @endfor
          </tbody>
        </table>
      @endif
    </section>
    <section class="card stack">
      <h2>Usage</h2>
      <table>
        <tbody>
          @for(var count : model.counts())
            <tr><th scope="row">${count.label()}</th><td>${count.value()}</td></tr>
          @endfor
          <tr><th scope="row">Room taken by visitors' shares</th><td>${model.shareStorage()}</td></tr>
        </tbody>
      </table>
    </section>
  </div>
`)
