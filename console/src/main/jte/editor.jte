@import org.postrider.console.editor.EditConflict
@import org.postrider.console.editor.EditorModel
@import org.postrider.console.pages.Page
@param Page page
@param EditorModel model
!{var report = model.report();}
!{var input = model.input();}
!{var catalog = model.catalog();}
!{String title = model.isNew() ? "Subscribe to " + report.displayName() : "Change " + input.typed("name");}
@template.parts.layout(page = page, title = title, content = @`
  <h1>${title}</h1>
  @if(!model.conflicts().isEmpty())
    <section class="verdict busy" id="conflicts">
      <h2>Saving again would change this</h2>
      <table class="list">
        <thead><tr><th>Setting</th><th>Saved now</th><th>In your form</th></tr></thead>
        <tbody>
        @for(EditConflict conflict : model.conflicts())
          <tr>
            <td class="lead">${conflict.setting()}</td>
            <td class="wide" data-label="saved now:">${conflict.saved().isEmpty() ? "nothing" : conflict.saved()}</td>
            <td class="wide" data-label="in your form:">${conflict.typed().isEmpty() ? "nothing" : conflict.typed()}</td>
          </tr>
        @endfor
        </tbody>
      </table>
      <p><a href="${page.href(model.action())}">Drop what I typed, and start from what is saved</a></p>
    </section>
  @endif
  @if(model.isNew() && !catalog.access().mayOwnSubscriptionTo(report))
    <section><p>You are not among this report's viewers, so a subscription of yours will be refused. First add yourself to the <code>viewers</code> of the report or of its folder.</p></section>
  @endif
  @if(catalog.channels().isEmpty())
    <section><p>No channel is open to subscribers yet. An admin can list them under <code>console.subscribers.channels</code>.</p></section>
  @else
    <form class="editor" method="post" action="${page.href(model.action())}" data-preview="${page.href("/preview")}">
      @template.parts.guard(page = page, version = model.version())
      <input type="hidden" name="report" value="${report.name()}">
      <%-- Enter presses a form's first button, which would otherwise be the preview's. --%>
      <button class="first" tabindex="-1" aria-hidden="true"></button>
      <div class="pair">
        <div>
          <section class="stack">
            <h2>What</h2>
            <label>Name<input name="name" value="${input.typed("name")}" maxlength="200" required readonly="${!model.isNew()}"></label>
            @template.parts.parameters(page = page, form = model.parameters())
            <label>Format<select name="format">@template.parts.options(input = input, name = "format", values = model.formats())</select></label>
            @template.parts.field(input = input, name = "locale", label = "Locale for numbers and dates", hint = "The usual one, or one such as de-DE")
            @template.parts.tick(input = input, name = "skipIfEmpty", label = "Send nothing if the report has no rows")
          </section>
          <section class="stack">
            @template.parts.destination(input = input, catalog = catalog, channelKinds = model.channelKinds(), senders = model.senders())
          </section>
        </div>
        <section class="stack">
          @template.parts.schedule(page = page, input = input, catalog = catalog, after = model.after(), hasSnapshot = report.reuse().snapshot() != null)
          <h3>The next runs</h3>
          <div id="preview" aria-live="polite">@template.parts.preview(page = page, model = model.preview())</div>
          <button name="preview" value="true" formnovalidate>Show the next runs</button>
        </section>
      </div>
      <p class="row">
        <button class="main">${model.isNew() ? "Subscribe" : "Save"}</button>
        <a class="button" href="${page.href("/subscriptions")}">Cancel</a>
      </p>
    </form>
  @endif
`)
