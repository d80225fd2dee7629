@import java.util.List
@import org.postrider.admin.AlertText
@import org.postrider.console.pages.Page
@import org.postrider.model.text.Words
@import org.postrider.schema.value.Finding
@param List<Finding> alike
@if(alike.size() > 1)
  <small>Likewise ${Page.number(alike.size() - 1L)} more: ${Words.cut(String.join(", ", alike.stream().skip(1).limit(20).map(AlertText::name).toList()), 160)}</small>
@endif
