@import org.postrider.console.service.ParameterForm
@import org.postrider.console.http.Input
@import org.postrider.model.definition.ParameterType
@import org.postrider.model.text.Words
@param ParameterForm form
@param Input input
@param boolean isTemplate
@if(form.trouble() != null)
  <p class="wrong">The report's choices could not be fetched, so type the values: ${form.trouble()}</p>
@endif
@for(ParameterForm.Field field : form.fields())
  !{var parameter = field.parameter();}
  !{boolean isDate = parameter.type() == ParameterType.DATE || parameter.type() == ParameterType.DATETIME;}
  !{String usual = field.usual().isEmpty() ? "" : "If empty: " + field.usual();}
  @if(parameter.multiple() && !field.options().isEmpty())
    <fieldset>
      <legend>${field.label()}</legend>
      <div class="choices">
        <label class="tick"><input type="checkbox" data-all="${field.name()}">All</label>
        @for(var option : field.options().entrySet())
          @template.parts.tick(input = input, name = field.name(), value = option.getKey(), label = option.getValue())
        @endfor
      </div>
      <small>${usual}</small>
    </fieldset>
  @else
    <label>${field.label()}
      @if(!field.options().isEmpty())
        <select name="${field.name()}" required="${parameter.needsValue()}">
          <option></option>
          @for(var option : field.options().entrySet())
            <option value="${option.getKey()}" selected="${input.has(field.name(), option.getKey())}">${option.getValue()}</option>
          @endfor
        </select>
      @elseif(parameter.multiple())
        <textarea name="${field.name()}" rows="3" required="${parameter.needsValue()}">${input.typed(field.name())}</textarea>
      @else
        <input type="${!isDate || isTemplate ? "text" : parameter.type() == ParameterType.DATE ? "date" : "datetime-local"}"
               list="${isDate && isTemplate ? "dates" : null}" name="${field.name()}" value="${input.typed(field.name())}" required="${parameter.needsValue()}">
      @endif
      <small>${field.options().isEmpty() ? Words.capital(Words.label(parameter.type())) + (parameter.multiple() ? ", one on each line. " : ". ") : ""}${usual}</small>
    </label>
  @endif
@endfor
