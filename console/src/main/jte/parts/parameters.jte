@import java.util.List
@import org.postrider.console.http.Input
@import org.postrider.model.definition.Parameter
@import org.postrider.model.definition.ParameterType
@import org.postrider.model.definition.Report
@import org.postrider.model.text.Words
@param Report report
@param Input input
@param boolean isTemplate
@for(Parameter parameter : report.parameters())
  !{String name = "parameters." + parameter.name();}
  !{boolean isDate = parameter.type() == ParameterType.DATE || parameter.type() == ParameterType.DATETIME;}
  <label>${parameter.name()}
    @if(parameter.multiple())
      <textarea name="${name}" rows="3" required="${parameter.needsValue()}">${input.typed(name)}</textarea>
    @elseif(parameter.type() == ParameterType.BOOLEAN)
      <select name="${name}" required="${parameter.needsValue()}">
        <option></option>
        @template.parts.options(input = input, name = name, values = List.of("true", "false"))
      </select>
    @else
      <input type="${!isDate || isTemplate ? "text" : parameter.type() == ParameterType.DATE ? "date" : "datetime-local"}"
             list="${isDate && isTemplate ? "dates" : null}" name="${name}" value="${input.typed(name)}" required="${parameter.needsValue()}">
    @endif
    <small>
      ${Words.capital(Words.label(parameter.type()))}${parameter.multiple() ? ", one on each line" : ""}.
      @if(parameter.defaultValue() != null)
        If empty: ${String.join(", ", parameter.defaultValue().items())}
      @endif
    </small>
  </label>
@endfor
