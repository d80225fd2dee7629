@import org.postrider.console.operating.RecordModel
@import org.postrider.console.pages.Display
@import org.postrider.console.pages.Page
@import org.postrider.console.pages.RecordStyle
@import org.postrider.model.text.Words
@import org.postrider.queue.value.Recipient
@import org.postrider.queue.value.RecordedAttempt
@import org.postrider.queue.value.Status
@param Page page
@param RecordModel model
!{var it = model.details().entry().record();}
!{var withholding = model.files().isEmpty() ? null : model.withholding().orElse(null);}
!{var due = it.origin().due().toInstant();}
@template.parts.layout(page = page, title = "Record " + it.id(), refresh = it.status().isFinished() ? 0 : 2, content = @`
  <section class="verdict ${RecordStyle.tone(it.status())}">
    <h1>${RecordStyle.name(it)} @template.parts.status(status = it.status())</h1>
    <p>${it.summary()}</p>
    @template.parts.aftermath(page = page, details = model.details())
    <div class="row">
      @if(withholding == null)
        @for(var file : model.files())
          @template.parts.download(page = page, id = it.id(), file = file)
        @endfor
      @else
        <span class="muted">${withholding}</span>
      @endif
      @if(model.files().isEmpty() && it.rowCount() != null && it.channel() != null)
        <span class="muted">Its files are no longer kept.</span>
      @endif
      @if(page.isOperator() && !it.status().isSuccess())
        <form class="row" method="post" action="${page.href(it.status().isFinished() ? "/history/replay" : "/history/cancel")}">
          @template.parts.guard(page = page)
          <input type="hidden" name="ids" value="${it.id()}">
          @if(it.replayedAt() == null || it.isReplayedInPlace())
            <button>${it.status().isFinished() ? "Replay" : "Cancel"}</button>
          @endif
          @if(it.status() == Status.RETRYING)
            <button formaction="${page.href("/history/retry")}">Retry now</button>
          @endif
          @if(it.status().isFinished() && it.rowCount() != null)
            <button name="fresh" value="true">Query again and replay</button>
          @endif
          @if(it.status().isTrouble() && it.dismissedAt() == null)
            <button class="quiet" formaction="${page.href("/history/dismiss")}">Dismiss</button>
          @endif
        </form>
      @endif
    </div>
  </section>

  <div class="pair">
    <section>
      <h2>Timeline</h2>
      <ol class="timeline">
        <li><b>Due</b> ${page.exactly(due)}
          @if(it.stretch().count() > 1)
            <small>and ${Words.count(it.stretch().count() - 1, "more time")}, up to ${page.exactly(it.stretch().last())}</small>
          @endif
        </li>
        <li class="${it.run() == null ? RecordStyle.tone(it.status()) : "plain"}"><b>${it.run() == null ? Words.capital(it.status().label()) : "Queued"}</b> ${page.exactly(it.createdAt())}
          @if(it.origin().eventId() != null)
            <small>event ${it.origin().eventId()}: ${it.origin().type()} ${it.origin().data()}</small>
          @endif
        </li>
        @for(RecordedAttempt attempt : model.details().attempts())
          <li class="${RecordStyle.tone(attempt.status())}"><b>Attempt ${attempt.number()}</b> ${page.exactly(attempt.startedAt())} @template.parts.status(status = attempt.status())
            <small>${attempt.message()}</small>
            <small>took ${Display.between(attempt.startedAt(), attempt.finishedAt())} on ${attempt.node()}</small>
          </li>
        @endfor
        @if(it.finishedAt() == null)
          <li class="busy"><b>${Words.capital(it.status().label())}</b></li>
        @elseif(it.run() != null)
          <li class="${RecordStyle.tone(it.status())}"><b>${Words.capital(it.status().label())}</b> ${page.exactly(it.finishedAt())}
            <small>${Display.between(due, it.finishedAt())} ${it.finishedAt().isBefore(due) ? "before" : "after"} it was due</small>
          </li>
        @endif
      </ol>
      @if(!model.details().entry().recipients().isEmpty())
        <table class="list">
          <thead><tr><th>Recipient</th><th>Result</th><th>Reply</th></tr></thead>
          <tbody>
          @for(Recipient recipient : model.details().entry().recipients())
            <tr><td class="lead">${recipient.address()}</td><td>@template.parts.status(status = recipient.status())</td><td class="wide">${recipient.reply()}</td></tr>
          @endfor
          </tbody>
        </table>
      @endif
    </section>
    <section>
      @template.parts.recordFacts(page = page, details = model.details(), catalog = model.catalog())
    </section>
  </div>
`)
