@import org.postrider.console.pages.Page
@import org.postrider.queue.value.Status
@param Status status
<span class="pill ${Page.tone(status)}">${status.label()}</span>
