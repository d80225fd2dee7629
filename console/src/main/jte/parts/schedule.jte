@import java.time.ZoneId
@import java.util.List
@import java.util.Map
@import org.postrider.console.desk.Sight
@import org.postrider.console.http.Input
@import org.postrider.model.definition.Kind
@import org.postrider.model.text.Words
@param Input input
@param Sight sight
<h2>When</h2>
<label>Repeat
  <select name="repeat">
    @for(var choice : List.of(Map.entry("weekly", "on some weekdays"), Map.entry("daily", "every day"), Map.entry("monthly", "every month"), Map.entry("shared", "on a shared schedule"), Map.entry("cron", "by a cron expression"), Map.entry("never", "only when I ask")))
      <option value="${choice.getKey()}" data-shows="${choice.getKey()}" selected="${input.has("repeat", choice.getKey())}"
              disabled="${choice.getKey().equals("shared") && sight.names(Kind.SCHEDULE).isEmpty()}">${choice.getValue()}</option>
    @endfor
  </select>
</label>
<fieldset class="row" data-for="weekly">
  <legend>On</legend>
  @for(String day : List.of("mon", "tue", "wed", "thu", "fri", "sat", "sun"))
    @template.parts.tick(input = input, name = "weekdays", value = day, label = Words.capital(day))
  @endfor
</fieldset>
<label data-for="monthly">On day
  <select name="day">
    @template.parts.options(input = input, name = "day", values = java.util.stream.IntStream.rangeClosed(1, 28).mapToObj(Integer::toString).toList())
    <option value="last" selected="${input.has("day", "last")}">the last</option>
    @for(int day : List.of(1, 2, 3, 4, 5, -1))
      <option value="business ${day}" selected="${input.has("day", "business " + day)}">${day < 0 ? "the last business day" : "business day " + day}</option>
    @endfor
  </select>
</label>
<label data-for="shared">Schedule<select name="shared">@template.parts.options(input = input, name = "shared", values = sight.names(Kind.SCHEDULE))</select></label>
<label data-for="cron">Cron expression<input name="cron" value="${input.typed("cron")}" placeholder="0 7,13 * * MON-FRI"></label>
<label data-for="weekly daily monthly">At<input type="time" name="at" value="${input.typed("at")}"></label>
<div class="stack" data-for="weekly daily monthly cron">
  <label>Time zone<input name="zone" value="${input.typed("zone")}" list="zones" placeholder="Europe/London"></label>
  <datalist id="zones">
    @for(String zone : ZoneId.getAvailableZoneIds().stream().filter(it -> it.matches("(Africa|America|Asia|Australia|Europe|Pacific)/.*|UTC")).sorted().toList())
      <option value="${zone}"></option>
    @endfor
  </datalist>
  <label>On a weekend or holiday
    <select name="onHoliday">
      @for(var choice : List.of(Map.entry("run", "run all the same"), Map.entry("skip", "leave it out"), Map.entry("next", "run on the next business day"), Map.entry("previous", "run on the business day before")))
        <option value="${choice.getKey()}" selected="${input.has("onHoliday", choice.getKey())}">${choice.getValue()}</option>
      @endfor
    </select>
  </label>
  @if(!sight.names(Kind.CALENDAR).isEmpty())
    <label>Holidays of
      <select name="calendar">
        <option value="">no calendar</option>
        @template.parts.options(input = input, name = "calendar", values = sight.names(Kind.CALENDAR))
      </select>
    </label>
  @endif
</div>
