@import org.postrider.admin.Overview
@import org.postrider.console.pages.Page
@param Page page
@param Overview overview
@if(overview.definition().disabled() || overview.pause().isPresent())
  <span class="pill busy">${overview.definition().disabled() ? "disabled" : "paused"}</span>
@else
  ${overview.nextRun().map(page::time).orElse("not scheduled")}
@endif
