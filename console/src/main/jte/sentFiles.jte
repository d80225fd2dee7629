@import org.postrider.console.operating.SentFilesModel
@import org.postrider.console.pages.Page
@param Page page
@param SentFilesModel model
!{var it = model.delivered();}
@template.parts.layout(page = page, title = it.title(), content = @`
  <section class="narrow">
    <h1>${it.title()}</h1>
    <p class="muted">The run that was due ${page.time(it.due())}.</p>
    <div class="stack">
      @for(var file : it.files())
        @template.parts.download(page = page, id = it.id(), file = file, linkKey = it.linkKey())
      @else
        <p>It has no file, or its files are no longer kept. Files are kept for ${model.keeping()}.</p>
      @endfor
    </div>
    @if(!it.files().isEmpty() && it.files().get(0).archive() != null)
      <p class="muted">The mail had ${it.files().size() == 1 ? "it" : "them"} in ${it.files().get(0).archive()}.</p>
    @endif
    @if(it.maySeeRecord())
      <p><a href="${page.href("/runs/" + it.id())}">How it was delivered</a></p>
    @endif
  </section>
`)
