package org.postrider.console.publishing;

import org.postrider.console.browse.FolderLinks;
import org.postrider.console.http.Urls;
import org.postrider.console.pages.Page;
import org.postrider.model.definition.FolderPath;
import org.postrider.model.definition.Report;
import org.postrider.schema.value.Draft;
import org.postrider.schema.value.SharedFile;

/** The paths of the pages of publishing. */
public final class Links {
    private Links() {}

    public static String publish(FolderPath folder) {
        return FolderLinks.base(folder) + "/publish";
    }

    public static String file(SharedFile file) {
        return FolderLinks.base(file.folder()) + "/files/" + Urls.encode(file.name());
    }

    public static String draft(Draft draft) {
        return "/drafts/" + draft.id();
    }

    public static String preview(String draft, String file) {
        return "/drafts/" + Urls.encode(draft) + "/preview/" + Urls.encode(file);
    }

    public static String versions(Report report) {
        return Page.path(report.key()) + "/versions";
    }

    public static String version(Report report, int number) {
        return versions(report) + "/" + number;
    }

    public static String fileOf(Report report, int number, String file) {
        return version(report, number) + "?file=" + Urls.encode(file);
    }
}
