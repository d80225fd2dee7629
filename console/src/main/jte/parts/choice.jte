@import java.util.List
@import java.util.Map
@import org.postrider.console.http.Input
@param Input input
@param String name
@param List<Map.Entry<String, String>> choices
<%-- These are the options of a select, each a value and its words. The first is the default, which is sent as nothing. --%>
<%-- What is saved comes back as it is spelled, even if it is none of them. Or saving would change it unasked. --%>
!{String typed = input.typed(name);}
@for(var choice : choices)
  @if(choice.getKey().equalsIgnoreCase(typed))
    <option value="${typed}" selected>${choice.getValue()}</option>
  @elseif(choice.equals(choices.get(0)))
    <option value="">${choice.getValue()}</option>
  @else
    <option value="${choice.getKey()}">${choice.getValue()}</option>
  @endif
@endfor
@if(!typed.isEmpty() && choices.stream().noneMatch(it -> it.getKey().equalsIgnoreCase(typed)))
  <option value="${typed}" selected>${typed}</option>
@endif
