@import java.util.List
@import org.postrider.console.http.Input
@param Input input
@param String name
@param List<String> values
@for(String value : values)
  <option value="${value}" selected="${input.has(name, value)}">${value}</option>
@endfor
<%-- Or a browser would choose the first, and saving would change it unasked. --%>
@if(!input.typed(name).isEmpty() && !values.contains(input.typed(name)))
  <option value="${input.typed(name)}" selected>${input.typed(name)}</option>
@endif
