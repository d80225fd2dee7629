@import java.util.Objects
@import org.postrider.admin.Health
@import org.postrider.console.pages.Page
@import org.postrider.model.text.Words
@import org.postrider.schema.value.Finding
@param Page page
@param Health.Survey survey
<ul class="findings">
  @for(var alike : Health.byCause(survey.findings()).stream().limit(8).toList())
    !{var runs = alike.stream().map(survey.records()::get).filter(Objects::nonNull).limit(1_000).toList();}
    <li class="row">
      <p class="grow">
        @if(runs.isEmpty())
          ${Words.capital(alike.get(0).message())}.
        @else
          @template.parts.status(status = runs.get(0).status())
          <a href="${page.href("/runs/" + runs.get(0).id())}">${alike.get(0).subject()}</a>, due ${page.time(runs.get(0).origin().due())}
          <small>${Words.cut(runs.get(0).message(), 300)}</small>
        @endif
        @if(alike.size() > 1)
          <small>Likewise ${Page.number(alike.size() - 1L)} more: ${Words.cut(String.join(", ", alike.stream().skip(1).limit(20).map(Finding::subject).toList()), 160)}</small>
        @endif
      </p>
      @if(!runs.isEmpty())
        <form class="row" method="post" action="${page.href("/history/replay")}">
          @template.parts.guard(page = page)
          @for(var run : runs)
            <input type="hidden" name="ids" value="${run.id()}">
          @endfor
          <button>Replay${runs.size() > 1 ? " " + Page.number(runs.size()) : ""}</button>
          <button class="quiet" formaction="${page.href("/history/dismiss")}">Dismiss</button>
        </form>
      @endif
    </li>
  @endfor
  @if(Health.byCause(survey.findings()).size() > 8)
    <li><a href="${page.href("/history?status=" + Page.TROUBLE)}">The history has the rest</a></li>
  @endif
</ul>
