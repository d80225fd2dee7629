package org.postrider.importer.ssrs;

import java.time.ZoneId;
import java.util.Locale;
import java.util.Optional;
import org.postrider.importer.Renderers;

/**
 * The facts that an import needs and the catalog does not hold.
 *
 * @param zone the server's
 * @param locale the language of the server's Windows
 * @param server renders the reports that the RDL engine cannot
 * @param mailDomain completes an address that is only a name; may be empty
 */
public record SsrsOptions(
        ZoneId zone, Optional<Locale> locale, Optional<String> server, String mailDomain, Renderers renderers) {}
