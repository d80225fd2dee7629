package org.postrider.reports.rdl.vb;

import java.time.DayOfWeek;
import java.time.Month;
import java.util.Locale;
import java.util.regex.Pattern;

/** The members of CultureInfo. Its TextInfo, DateTimeFormat and NumberFormat are the culture itself here. */
final class CultureMembers {
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{N}']*+");

    private CultureMembers() {}

    static FunctionTable ofCulture() {
        var table = new FunctionTable();
        table.add("textinfo datetimeformat numberformat", 1, Arguments::culture);
        table.add("name", 1, it -> it.culture().name());
        table.add("twoletterisolanguagename", 1, it -> it.culture().locale().getLanguage());
        table.add("totitlecase", 2, it -> WORD.matcher(it.text(1)).replaceAll(word -> titled(word.group())));
        table.add("getmonthname", 2, it -> it.culture().monthName(Month.of(it.integer(1)), false));
        table.add("getabbreviatedmonthname", 2, it -> it.culture().monthName(Month.of(it.integer(1)), true));
        table.add("getdayname", 2, it -> it.culture().dayName(DayOfWeek.SUNDAY.plus(it.whole(1)), false));
        table.add("getabbreviateddayname", 2, it -> it.culture().dayName(DayOfWeek.SUNDAY.plus(it.whole(1)), true));
        table.add("shortdatepattern", 1, it -> it.culture().shortDate());
        table.add("longdatepattern", 1, it -> it.culture().longDate());
        table.add("shorttimepattern", 1, it -> it.culture().shortTime());
        table.add("longtimepattern", 1, it -> it.culture().longTime());
        table.add("currencysymbol", 1, it -> it.culture().currencySymbol());
        table.add("numberdecimalseparator", 1, it -> String.valueOf(it.culture().decimalPoint()));
        table.add("numbergroupseparator", 1, it -> it.culture().groupSeparator());
        return table;
    }

    /** A word that is all capitals counts as an acronym. */
    private static String titled(String word) {
        return word.equals(word.toUpperCase(Locale.ROOT))
                ? word
                : Character.toTitleCase(word.charAt(0)) + word.substring(1).toLowerCase(Locale.ROOT);
    }
}
