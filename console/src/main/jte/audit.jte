@import java.util.List
@import org.postrider.console.pages.Page
@import org.postrider.model.text.Words
@import org.postrider.schema.value.AuditEntry
@param Page page
@param List<AuditEntry> entries
@param String next
@template.parts.layout(page = page, title = "Audit trail", content = @`
  <h1>Audit trail</h1>
  <section>
    <table class="list">
      <thead><tr><th>Who</th><th>When</th><th>Did</th><th>What</th></tr></thead>
      <tbody>
      @for(AuditEntry entry : entries)
        <tr><td class="lead">${entry.who()}</td><td class="whole">${page.exactly(entry.at())}</td><td class="whole">${entry.action()}</td><td class="wide">${Words.cut(entry.detail(), 400)}</td></tr>
      @endfor
      </tbody>
    </table>
    @template.parts.pager(page = page, next = next, label = "Older")
  </section>
`)
