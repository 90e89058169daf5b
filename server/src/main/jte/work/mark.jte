@import fourghosts.server.work.Mark
@param Mark mark
@if(mark.onTime() != null)<strong>${mark.onTime()}</strong>@endif
@if(mark.late() != null && !mark.late().equals(mark.onTime()))<span class="badge warn">${mark.late()} with late work</span>@endif
