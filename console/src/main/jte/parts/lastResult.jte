@import org.postrider.admin.Overview
@import org.postrider.console.pages.Page
@param Page page
@param Overview overview
@for(var last : overview.lastResult().stream().toList())
  @template.parts.status(status = last.status())
  <a href="${page.href("/runs/" + last.id())}">${page.time(last.origin().due())}</a>
@else
  <span class="muted">has not run</span>
@endfor
