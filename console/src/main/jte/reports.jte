@import java.util.List
@import org.postrider.admin.Overview
@import org.postrider.console.service.VisibleCatalog
@import org.postrider.console.http.Input
@import org.postrider.console.pages.Page
@import org.postrider.model.definition.Kind
@import org.postrider.model.definition.Report
@param Page page
@param Input input
@param List<Overview> overviews
@param String next
@param VisibleCatalog catalog
@template.parts.layout(page = page, title = "Reports", content = @`
  <div class="row title">
    <h1 class="grow">Reports</h1>
    <form class="row" method="get" role="search">
      <input type="search" name="search" value="${input.typed("search")}" aria-label="Part of a name or title">
      <button>Search</button>
    </form>
  </div>
  @template.parts.damage(reasons = catalog.damage(Kind.REPORT))
  <section>
    <ul class="findings">
      @for(Overview overview : overviews)
        !{var report = (Report) overview.definition();}
        <li class="row">
          <p class="grow"><a class="strong" href="${page.href(report.key())}">${report.displayName()}</a><small>${report.title() == null ? "" : report.name()}</small></p>
          @if(catalog.mayView(report.name()))
            <a class="button" href="${page.href(report.key()) + "/subscribe"}">Subscribe</a>
          @else
            <span class="muted">You are not among its viewers</span>
          @endif
        </li>
      @else
        <li class="muted">${input.typed("search").isEmpty() ? "There is no report that you may view." : "No report matches."}</li>
      @endfor
    </ul>
    @template.parts.pager(page = page, next = next, label = "More")
  </section>
`)
