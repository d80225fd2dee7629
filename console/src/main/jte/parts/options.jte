@import java.util.List
@import org.postrider.console.http.Input
@param Input input
@param String name
@param List<String> values
@for(String value : values)
  <option value="${value}" selected="${input.has(name, value)}">${value}</option>
@endfor
