@import java.time.ZonedDateTime
@import org.postrider.console.pages.Page
@import org.postrider.console.pages.SchedulePreview
@param SchedulePreview preview
<p class="${preview.isWrong() ? "wrong" : "strong"}">${preview.words()}.</p>
@if(!preview.next().isEmpty())
  <ol>
    @for(ZonedDateTime time : preview.next())
      <li>${Page.local(time)}</li>
    @endfor
  </ol>
@endif
