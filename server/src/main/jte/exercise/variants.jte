@import fourghosts.server.http.Page
@import fourghosts.server.variant.VariantRoutes
@param Page page
@param VariantRoutes.View model
!{var lesson = model.lesson();}
!{var classPath = model.schoolClass().path();}
@template.classes.frame(page = page, schoolClass = model.schoolClass(), tab = "Assignments", title = "Variants of " + lesson.title(), entry = "variants", form = model.form(), content = @`
  <div class="cluster spread">
    <h2>Variants of ${lesson.title()}</h2>
    <div class="cluster">
      <a class="button" href="${classPath}/map/${lesson.id()}">Class map</a>
      @if(model.assignment() != null)
        <a class="button primary" href="${model.assignment().path()}">Go to the assignment</a>
      @endif
    </div>
  </div>
  @if(model.objection() != null)
    <p class="notice warn">Everyone gets the same world. ${model.objection()}</p>
  @elseif(model.assignment() == null)
    <p class="empty">No assignment of this class asks for variants of it. Edit one, and tick “A variant for each learner”.</p>
  @else
    <div class="stack" data-variants="/api${classPath}" data-lesson="${lesson.id()}"></div>
  @endif
`)
