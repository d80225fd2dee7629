@import org.postrider.console.http.Urls
@import org.postrider.console.operating.DefinitionModel
@import org.postrider.console.pages.Display
@import org.postrider.console.pages.Page
@import org.postrider.model.definition.Format
@import org.postrider.model.definition.Kind
@import org.postrider.model.definition.Subscription
@import org.postrider.model.text.Words
@import org.postrider.console.service.SeenPauses
@param Page page
@param DefinitionModel model
!{var it = model.overview().definition();}
!{var subscription = it instanceof Subscription one ? one : null;}
!{var lost = subscription != null && model.catalog().mayChange(subscription) ? model.catalog().access().lostReport(subscription).orElse(null) : null;}
!{var own = model.overview().pause().filter(pause -> pause.name().equals(it.name()) && pause.scope().label().equals(it.kind().label()));}
@template.parts.layout(page = page, title = it.name(), refresh = 5, content = @`
  <div class="row title">
    <h1 class="grow">${it.name()}</h1>
    <form class="row" method="post" action="${page.href("/fire")}">
      @template.parts.guard(page = page, version = SeenPauses.of(model.overview().pause().stream()))
      <input type="hidden" name="name" value="${it.name()}">
      <input type="hidden" name="type" value="${it.kind().label()}">
      <input type="hidden" name="what" value="${it.kind().label()}">
      @if(subscription != null && model.caller().user().email() != null && model.catalog().access().maySeeAs(subscription.owner(), subscription.reports()))
        <button name="to" value="${model.caller().user().email()}">Test on myself</button>
      @endif
      @if(page.isOperator() || model.catalog().isFromConsole(it))
        <button>Run now</button>
      @endif
      @if(own.isEmpty())
        <button formaction="${page.href("/pause")}">Pause</button>
      @endif
      @if(subscription != null && model.catalog().mayChange(subscription) && lost == null)
        <a class="button main" href="${page.href(it.key()) + "/edit"}">Change</a>
      @endif
    </form>
  </div>
  @template.parts.damage(reasons = model.catalog().damage(it.key()).stream().toList())
  @if(lost != null)
    <p class="notice bad" role="alert">${Words.capital(lost)}.</p>
  @endif
  @template.parts.pauses(page = page, overview = model.overview())
  <div class="pair">
    <section>
      <dl>
        @if(subscription != null)
          @for(String report : subscription.reports())
            !{var key = new org.postrider.model.definition.Key(Kind.REPORT, report);}
            <dt>Report</dt>
            <dd><a href="${model.catalog().findReadable(key).isPresent() ? page.href(key) : null}">${report}</a></dd>
          @endfor
          @template.parts.fact(label = "Owner", value = subscription.owner())
          @for(var delivery : subscription.deliver().stream().limit(10).toList())
            @template.parts.fact(label = "Sends", value = String.join(", ", delivery.formats().stream().map(Format::name).toList())
                + (subscription.combine() && delivery.formats().get(0).canCombine() ? ", combined," : "")
                + (delivery.protection() == null ? "" : delivery.protection().zip() ? " in a zip file with a password" : " with a password")
                + " via " + delivery.via()
                + (delivery.settings().containsKey("to") ? " to " + Words.cut(String.join(", ", delivery.settings().get("to").items()), 200) : ""))
          @endfor
        @endif
        @if(it.kind() == Kind.SCHEDULE)
          !{var followers = model.catalog().all().stream().filter(other -> other.references().contains(it.key())).toList();}
          <dt>Runs</dt>
          <dd>
            @for(var follower : followers.stream().limit(30).toList())
              <a class="below" href="${page.href(follower.key())}">${follower.name()}</a>
            @else
              nothing
            @endfor
            ${followers.size() > 30 ? "and " + Display.number(followers.size() - 30L) + " more" : ""}
          </dd>
        @endif
        @template.parts.fact(label = "When", value = model.overview().causes().orElse("when fired"))
        @template.parts.standing(page = page, overview = model.overview())
      </dl>
      @if(!model.catalog().isFromConsole(it))
        <p class="muted">This is managed in files, and read-only here.</p>
      @endif
    </section>
    <section>
      @template.parts.more(page = page, overview = model.overview(), subscription = subscription, catalog = model.catalog(), mayRunOtherwise = model.mayRunOtherwise())
    </section>
  </div>
  @if(!model.records().isEmpty())
    <section>
      <h2>Latest records</h2>
      @template.parts.records(page = page, entries = model.records(), canTick = false)
      @template.parts.pager(page = page, next = page.href("/history?" + it.kind().label() + "=" + Urls.encode(it.name())), label = "Its whole history")
    </section>
  @endif
`)
