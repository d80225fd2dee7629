@import org.postrider.console.http.Refusal
@import org.postrider.console.pages.Page
@import org.postrider.model.text.Words
@param Page page
@param Refusal refusal
@template.parts.layout(page = page, title = refusal.status().getMessage(), content = @`
  <section class="narrow">
    <h1>${refusal.status().getMessage()}</h1>
    <p role="alert">${Words.capital(refusal.reason())}.</p>
    <p><a href="${page.href("/")}">Back to the start</a></p>
  </section>
`)
