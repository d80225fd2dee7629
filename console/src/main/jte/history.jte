@import java.util.List
@import java.util.Map
@import org.postrider.admin.Selection
@import org.postrider.console.http.Input
@import org.postrider.console.pages.Page
@import org.postrider.model.text.Words
@param Page page
@param Input input
@param Map<String, String> filter
@param List<Selection.Entry> entries
@param String next
@param boolean isMistaken = false
!{var unlisted = List.of("owed", "cause", "report", "event", "channel", "dataSource").stream().filter(filter::containsKey).toList();}
@template.parts.layout(page = page, title = "History", refresh = entries.stream().anyMatch(it -> !it.record().status().isFinished()) ? 3 : 15, content = @`
  <h1>${page.isOperator() ? "History" : "My history"}</h1>
  <form class="filters" method="get" action="${page.href("/history")}">
    @template.parts.field(input = input, name = filter.containsKey("job") ? "job" : "subscription", label = filter.containsKey("job") ? "Job" : "Subscription")
    @template.parts.field(input = input, name = "recipient", label = "Recipient", hint = "cfo@example.com")
    <label>Status
      <select name="status">
        <option value="">any</option>
        @for(var choice : Page.statusChoices(input.typed("status").replace('\n', ',')).entrySet())
          <option value="${choice.getKey()}" selected="${choice.getKey().equals(filter.get("status"))}">${choice.getValue()}</option>
        @endfor
      </select>
    </label>
    @template.parts.field(input = input, name = "since", label = "Due since", hint = "24h, or 2027-01-04")
    @template.parts.field(input = input, name = "until", label = "Due until")
    @for(String key : unlisted)
      <input type="hidden" name="${key}" value="${filter.get(key)}">
    @endfor
    <button>Filter</button>
  </form>
  @if(!unlisted.isEmpty())
    <p class="muted">
      Only ${String.join(", ", unlisted.stream().map(key -> Page.condition(key, filter.get(key))).toList())}.
      <a href="${page.href("/history")}">Show all</a>
    </p>
  @endif
  <section>
    @if(entries.isEmpty())
      <p class="muted">${isMistaken ? "Mend the filter, and try again." : filter.isEmpty() ? "Nothing has run yet." : "No records match."}</p>
    @elseif(page.isOperator())
      <form method="post" action="${page.href("/history/replay")}">
        @template.parts.guard(page = page)
        <div class="row tools">
          <span class="muted">Ticked records:</span>
          <button>Replay</button>
          <button formaction="${page.href("/history/retry")}">Retry now</button>
          <button formaction="${page.href("/history/cancel")}">Cancel</button>
          <button formaction="${page.href("/history/dismiss")}">Dismiss</button>
          @if(!filter.isEmpty())
            <span class="row end">
              <span class="muted">All that match:</span>
              @for(String verb : List.of("replay", "retry", "cancel", "dismiss"))
                <button form="matching" formaction="${page.href("/history/" + verb)}">${Words.capital(verb)}…</button>
              @endfor
            </span>
          @endif
        </div>
        @template.parts.records(page = page, entries = entries, canTick = true)
      </form>
      <form id="matching" method="post">
        @template.parts.guard(page = page)
        <input type="hidden" name="dryRun" value="true">
        @for(var field : filter.entrySet())
          <input type="hidden" name="${field.getKey()}" value="${field.getValue()}">
        @endfor
      </form>
    @else
      @template.parts.records(page = page, entries = entries, canTick = false)
    @endif
    @template.parts.pager(page = page, next = next, label = "Older")
  </section>
`)
