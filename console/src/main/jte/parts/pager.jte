@import org.postrider.console.pages.Page
@param Page page
@param String next
@param String label
@if(!next.isEmpty())
  <p class="pager"><a class="button" rel="next" href="${next}">${label}</a></p>
@endif
