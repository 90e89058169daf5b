@import fourghosts.server.http.Page
@import fourghosts.server.share.RemovalRoutes
@param Page page
@param RemovalRoutes.View model
!{String title = model.mayDelete() ? "Delete this share?" : "Report this share?";}
@template.layout.page(page = page, title = title, bodyClass = "narrow", content = @`
  <div class="card stack">
    <h1>${title}</h1>
    @if(model.mayDelete())
      <p>Its link will stop working for everyone. This cannot be undone.</p>
    @else
      <p>Report it if it is unkind, or if it gives away a name or anything else private. We keep nothing about who reported it.</p>
    @endif
    <div class="cluster">
      @if(model.mayDelete())
        @template.account.action(page = page, path = "/s/" + model.id() + "/delete", label = "Delete it", kind = "danger")
      @else
        @template.account.action(page = page, path = "/s/" + model.id() + "/report", label = "Report it", kind = "primary")
      @endif
      <a class="button" href="/s/${model.id()}">Go back</a>
    </div>
  </div>
`)
