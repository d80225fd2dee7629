@import java.util.List
@import org.postrider.model.text.Words
@param List<String> reasons
@for(String reason : reasons.stream().limit(10).toList())
  <p class="notice bad" role="alert">${Words.capital(reason)}</p>
@endfor
@if(reasons.size() > 10)
  <p class="muted">And ${Words.count(reasons.size() - 10L, "more definition")} cannot be read.</p>
@endif
