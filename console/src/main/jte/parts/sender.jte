@import org.postrider.console.editor.SenderChoices
@import org.postrider.console.http.Input
@param Input input
@param SenderChoices senders
!{String typed = input.typed("deliver.from");}
@if(senders.isAdmin())
  <label>Send from<input name="deliver.from" value="${typed}" list="senders" autocomplete="off" placeholder="The channel's usual address">
    @for(var channel : senders.byChannel().entrySet())
      <small>The channel ${channel.getKey()} allows ${String.join(", ", channel.getValue())}.</small>
    @endfor
  </label>
  <datalist id="senders">
    @for(String address : senders.addresses())
      <option value="${address}"></option>
    @endfor
  </datalist>
@elseif(!typed.isEmpty() || !senders.addresses().isEmpty())
  <label>Send from
    <select name="deliver.from">
      <option value="">the channel's usual address</option>
      @template.parts.options(input = input, name = "deliver.from", values = senders.addresses())
    </select>
    @if(!typed.isEmpty() && senders.addresses().stream().noneMatch(typed::equalsIgnoreCase))
      <small>You can keep this sender only if it is your own address. Otherwise choose another, or ask an admin to make your change.</small>
    @endif
  </label>
@endif
