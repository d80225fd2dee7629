package org.postrider.model.schedule;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toUnmodifiableSet;

import de.focus_shift.jollyday.core.Holiday;
import de.focus_shift.jollyday.core.HolidayManager;
import de.focus_shift.jollyday.core.HolidayType;
import de.focus_shift.jollyday.core.ManagerParameters;
import java.time.LocalDate;
import java.time.Year;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/** The days off that Jollyday knows, by country and region. */
public final class PublicHolidays {
    private static final Map<PlaceAndYear, Set<LocalDate>> KNOWN = new ConcurrentHashMap<>();

    private record PlaceAndYear(String country, @Nullable String region, int year) {}

    private PublicHolidays() {}

    /** Returns the code in capitals, if the country is known. */
    public static String country(String typed) {
        String code = typed.strip().toUpperCase(Locale.ROOT);
        if (!capitals(HolidayManager.getSupportedCalendarCodes()).contains(code)) {
            throw new InvalidValueException("country " + Words.quote(typed) + " has no known holidays; "
                    + (code.equals("UK")
                            ? "try GB"
                            : "use its ISO code, such as US, GB or DE, or list your own under holidays"));
        }
        return code;
    }

    /** Returns the code in capitals and without the country's, if the region is known. */
    public static String region(String country, String typed) {
        String code = typed.strip().toUpperCase(Locale.ROOT).replaceFirst("^" + country + "-", "");
        Set<String> regions =
                capitals(manager(country).getCalendarHierarchy().getChildren().keySet());
        if (!regions.contains(code)) {
            throw new InvalidValueException("region " + Words.quote(typed) + " of " + country + " is unknown; "
                    + (regions.isEmpty() ? "leave it out" : "use one of " + String.join(", ", regions)));
        }
        return code;
    }

    static boolean includes(String country, @Nullable String region, LocalDate day) {
        return KNOWN.computeIfAbsent(new PlaceAndYear(country, region, day.getYear()), PublicHolidays::load)
                .contains(day);
    }

    /** The neighbouring years count too: a New Year's Day on a Saturday can be taken on the Friday before. */
    private static Set<LocalDate> load(PlaceAndYear wanted) {
        String region = wanted.region();
        String[] subdivisions = region == null ? new String[0] : new String[] {region.toLowerCase(Locale.ROOT)};
        HolidayManager manager = manager(wanted.country());
        return IntStream.rangeClosed(wanted.year() - 1, wanted.year() + 1)
                .mapToObj(year -> manager.getHolidays(Year.of(year), HolidayType.PUBLIC_HOLIDAY, subdivisions))
                .flatMap(Set::stream)
                .map(Holiday::getDate)
                .collect(toUnmodifiableSet());
    }

    private static HolidayManager manager(String country) {
        return HolidayManager.getInstance(ManagerParameters.create(country.toLowerCase(Locale.ROOT)));
    }

    private static Set<String> capitals(Set<String> codes) {
        return codes.stream().map(code -> code.toUpperCase(Locale.ROOT)).collect(toCollection(TreeSet::new));
    }
}
