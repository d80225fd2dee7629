@import java.util.List
@import java.util.Map
@import java.util.stream.Stream
@import org.postrider.console.editor.SenderChoices
@import org.postrider.console.service.VisibleCatalog
@import org.postrider.console.http.Input
@import org.postrider.model.settings.ChannelKind
@param Input input
@param VisibleCatalog catalog
@param Map<String, ChannelKind> channelKinds
@param SenderChoices senders
!{String via = input.typed("via");}
<h2>Where to</h2>
<label>Channel
  <select name="via">
    @for(String channel : catalog.channels().stream().sorted(java.util.Comparator.comparing(it -> channelKinds.get(it) != ChannelKind.MAIL)).toList())
      <option value="${channel}" data-shows="${channelKinds.getOrDefault(channel, ChannelKind.OTHER).name()}" selected="${channel.equals(via)}">${channel}</option>
    @endfor
    @if(!via.isEmpty() && !catalog.channels().contains(via))
      <option value="${via}" data-shows="${channelKinds.getOrDefault(via, ChannelKind.OTHER).name()}" selected>${via} (no longer open)</option>
    @endif
  </select>
  <noscript><small>Below are the fields for mail, chats and files. Only those that suit the channel are saved.</small></noscript>
</label>
<div class="stack" data-for="MAIL">
  @template.parts.sender(input = input, senders = senders)
  <label>To<textarea name="deliver.to" rows="1">${input.typed("deliver.to")}</textarea></label>
  <label>Cc<textarea name="deliver.cc" rows="1">${input.typed("deliver.cc")}</textarea></label>
  <label>Bcc<textarea name="deliver.bcc" rows="1">${input.typed("deliver.bcc")}</textarea></label>
</div>
<div class="stack" data-for="MAIL CHAT">
  @template.parts.field(input = input, name = "deliver.subject", label = "Subject")
  <%-- A browser drops the first line break of a text area, which must not be the message's own. --%>
  <label>Message<textarea name="deliver.body" rows="5">${"\n" + input.typed("deliver.body")}</textarea></label>
</div>
<div class="stack" data-for="MAIL">
  <label>The message is written in
    <select name="writtenIn">
      @template.parts.choice(input = input, name = "writtenIn", choices = List.of(Map.entry("text", "plain text"), Map.entry("markdown", "Markdown"), Map.entry("html", "HTML")))
    </select>
    <small>In Markdown or HTML, write &lt;report&gt; where the mail is to show the report.</small>
  </label>
  @template.parts.tick(input = input, name = "attach", label = "Attach the report")
  @template.parts.tick(input = input, name = "deliver.inline", label = "Show it in the mail itself")
  @template.parts.tick(input = input, name = "deliver.includeLink", label = "Add a link to it")
</div>
<label data-for="CHAT">Post to the chat with
  <select name="only">
    @template.parts.choice(input = input, name = "only", choices = List.of(Map.entry("both", "the file, and a link to it"), Map.entry("file", "only the file"), Map.entry("link", "only a link")))
  </select>
  <small>A chat that cannot carry files, such as Teams, only names the file. Anybody who has the link from the chat, signs in and may view the report can download it, as it was made for the subscription's owner.</small>
</label>
<div class="stack" data-for="FILES">
  @template.parts.field(input = input, name = "deliver.path", label = "Folder")
</div>
<div class="stack" data-for="MAIL CHAT FILES">
  @template.parts.field(input = input, name = "deliver.name", label = "File name", hint = "sales-{{today}}")
</div>
<label data-for="FILES">If that file exists
  <select name="deliver.writeMode">
    @template.parts.choice(input = input, name = "deliver.writeMode", choices = List.of(Map.entry("autoIncrement", "add a number to the name"), Map.entry("overwrite", "replace it"), Map.entry("none", "fail")))
  </select>
</label>
<details data-for="MAIL" open="${Stream.of("replyTo", "priority", "zip").anyMatch(key -> !input.typed("deliver." + key).isEmpty())}">
  <summary>More for this mail</summary>
  <div class="stack">
    <label>Replies go to<textarea name="deliver.replyTo" rows="1">${input.typed("deliver.replyTo")}</textarea></label>
    <label>Priority
      <select name="deliver.priority">
        @template.parts.choice(input = input, name = "deliver.priority", choices = List.of(Map.entry("normal", "normal"), Map.entry("high", "high"), Map.entry("low", "low")))
      </select>
    </label>
    @template.parts.tick(input = input, name = "deliver.zip", label = "Pack the attachment into a zip file")
  </div>
</details>
