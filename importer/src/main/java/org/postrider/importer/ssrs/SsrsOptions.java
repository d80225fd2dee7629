package org.postrider.importer.ssrs;

import java.time.ZoneId;
import java.util.Optional;

/**
 * What the catalog does not say.
 *
 * @param zone the server's
 * @param server renders the reports that the RDL engine cannot
 * @param mailDomain completes an address that is only a name; may be empty
 */
public record SsrsOptions(ZoneId zone, Optional<String> server, String mailDomain) {}
