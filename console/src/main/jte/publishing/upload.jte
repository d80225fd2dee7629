@import java.util.List
@import org.postrider.console.browse.FolderLinks
@import org.postrider.console.pages.Page
@import org.postrider.console.publishing.Links
@import org.postrider.console.publishing.UploadModel
@import org.postrider.model.text.Sizes
@import org.postrider.model.text.Words
@param Page page
@param UploadModel model
!{String folder = page.href(FolderLinks.base(model.folder()));}
@template.parts.layout(page = page, title = "Publish", assets = List.of("publishing.css", "publishing.js"), content = @`
  @template.browse.trail(page = page, folder = model.folder())
  <h1>Publish in ${model.folder().isRoot() ? "the top folder" : model.folder().name()}</h1>
  <div class="pair">
    <div>
      <section>
        <h2>Upload</h2>
        <form class="stack" method="post" enctype="multipart/form-data" action="${folder + "/publish"}">
          @template.parts.guard(page = page)
          @template.publishing.filesField(label = "Files")
          <button class="main">Upload and check</button>
        </form>
        <p class="muted">A file replaces the one of the same name. Nothing changes until you have seen the check and publish it.</p>
        @if(model.dataSources().isEmpty())
          <p class="wrong">No data source is open to this folder, so a report that queries one cannot be published here. An admin can open one.</p>
        @else
          <p class="muted">Reports here can query: <b>${String.join(", ", model.dataSources())}</b>.</p>
        @endif
      </section>
      @if(!model.drafts().isEmpty())
        <section>
          <h2>Your drafts</h2>
          <ul class="findings">
            @for(var draft : model.drafts())
              <li><a class="wraps" href="${page.href(Links.draft(draft))}">${Words.capital(draft.origin())}</a><small>Expires ${page.time(draft.expiresAt())}</small></li>
            @endfor
          </ul>
        </section>
      @endif
      <section>
        <h2>Folders</h2>
        <form class="row" method="post" action="${folder + "/folders"}">
          @template.parts.guard(page = page)
          <label class="grow">New folder<input name="name" required></label>
          <button>Create it</button>
        </form>
        <p class="muted">It has the viewers, publishers and data sources of this one.</p>
        @if(model.isDeletable())
          <form method="post" action="${folder + "/delete"}">
            @template.parts.guard(page = page)
            <button class="danger">Delete this empty folder</button>
          </form>
        @endif
      </section>
    </div>
    <section>
      <h2>Published here</h2>
      <ul class="findings">
        @for(var entry : model.reports())
          <li>
            <a class="wraps" href="${page.href(Links.versions(entry.report()))}">${entry.report().displayName()}</a>
            @if(!entry.missingFiles().isEmpty())
              <small class="wrong">Lacks ${String.join(", ", entry.missingFiles())}</small>
            @endif
          </li>
        @endfor
        @for(var file : model.files())
          <li>
            <a class="wraps" href="${page.href(Links.file(file))}">${file.name()}</a>
            <small>${Sizes.format(file.bytes())}, from ${file.savedBy()}, ${page.time(file.savedAt())}</small>
            <details class="minor">
              <summary>Delete…</summary>
              <form method="post" action="${page.href(Links.file(file) + "/delete")}">
                @template.parts.guard(page = page, version = file.savedAt().toString())
                <button class="danger">Delete ${file.name()} for good</button>
              </form>
            </details>
          </li>
        @endfor
        @if(model.reports().isEmpty() && model.files().isEmpty())
          <li class="muted">Nothing yet.</li>
        @endif
      </ul>
    </section>
  </div>
`)
