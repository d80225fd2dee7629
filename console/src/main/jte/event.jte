@import org.postrider.admin.Firing
@import org.postrider.console.pages.Page
@param Page page
@param Firing.Outcome outcome
@param boolean isProcessed
!{String headline = !outcome.isComplete() ? "Under way" : outcome.isSuccess() ? "Done" : "Not all of it went through";}
@template.parts.layout(page = page, title = headline, refresh = outcome.isComplete() ? 0 : 1, content = @`
  <section class="verdict ${!outcome.isComplete() ? "busy" : outcome.isSuccess() ? "good" : "bad"}">
    <h1>${headline}</h1>
    @if(outcome.isComplete())
      @template.parts.records(page = page, entries = outcome.entries().stream().limit(200).toList(), canTick = false)
    @else
      <p>${isProcessed ? outcome.progress() : "No processor is at work just now, so this waits in the queue"}.</p>
    @endif
    <p><a href="${page.href("/history")}">All runs</a></p>
  </section>
`)
