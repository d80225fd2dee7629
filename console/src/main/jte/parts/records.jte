@import java.util.List
@import org.postrider.admin.Selection
@import org.postrider.console.pages.Page
@import org.postrider.model.text.Words
@param Page page
@param List<Selection.Entry> entries
@param boolean canTick
<table class="list">
  <thead>
  <tr>
    @if(canTick)
      <th class="box"><input type="checkbox" data-all="ids" aria-label="Tick all on this page"></th>
    @endif
    <th>Run</th><th>Status</th><th>Due</th><th>Channel</th><th>What happened</th>
  </tr>
  </thead>
  <tbody>
  @for(Selection.Entry entry : entries)
    !{var run = entry.record();}
    <tr>
      @if(canTick)
        <td class="box"><input type="checkbox" name="ids" value="${run.id()}" aria-label="Run ${run.id()}"></td>
      @endif
      <td class="lead"><a href="${page.href("/runs/" + run.id())}">${Page.name(run)}</a> <small>#${run.id()}</small></td>
      <td>@template.parts.status(status = run.status())</td>
      <td class="whole">${page.time(run.origin().due())}</td>
      <td>${run.channel()}</td>
      <td class="wide">${Words.cut(run.summary(), 240)}</td>
    </tr>
  @endfor
  </tbody>
</table>
