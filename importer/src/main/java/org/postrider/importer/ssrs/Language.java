package org.postrider.importer.ssrs;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.postrider.importer.ImportLog;
import org.postrider.reports.rdl.design.Project;
import org.postrider.reports.rdl.design.SourceLocation;
import org.postrider.reports.rdl.parse.Xml;

/**
 * Says how a report depends on languages. SSRS formats one without a {@code Language} in the server's own, whoever
 * asks, and here a subscription's {@code locale} comes before that.
 *
 * @param isServers whether it is formatted in the server's own language
 * @param readsUsers whether it reads {@code User!Language}
 */
record Language(boolean isServers, boolean readsUsers) {
    /** This applies to a report that the server goes on rendering by its own rules. */
    static final Language LEFT_TO_SERVER = new Language(false, true);

    private static final Pattern USERS =
            Pattern.compile("(?i)\\bUser\\s*(?:[!.]\\s*|(?:\\.Item)?\\(\\s*(?:\"|&quot;))Language\\b");

    /** {@code text} is that of the project's main file. */
    static Language of(String text, Project project) {
        return new Language(
                Xml.read(text, new SourceLocation("", 1, "")).word("Language").isEmpty(),
                project.files().values().stream()
                        .anyMatch(it -> USERS.matcher(it).find()));
    }

    /** Returns the {@code locale} with which a subscription in some language gets what it got before. */
    Optional<Locale> locale(Locale own, Optional<Locale> servers, ImportLog.Entry entry) {
        if (!isServers || servers.isEmpty() || servers.get().equals(own)) {
            return Optional.of(own);
        }
        String language = servers.get().toLanguageTag();
        if (!readsUsers) {
            entry.note("It has no locale, since its report was formatted for the server's " + language + ", not for "
                    + own.toLanguageTag());
            return Optional.empty();
        }
        entry.changed("Its report is formatted for " + own.toLanguageTag() + ", and was for the server's " + language
                + "; to keep that, give the report's file the Language " + language);
        return Optional.of(own);
    }
}
