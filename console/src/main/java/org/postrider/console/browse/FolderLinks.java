package org.postrider.console.browse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.postrider.console.http.Urls;
import org.postrider.model.definition.FolderPath;

/** Says where a folder's page is, and what links call it. */
public final class FolderLinks {
    private FolderLinks() {}

    public static String path(FolderPath folder) {
        return folder.isRoot() ? "/reports" : base(folder);
    }

    /** Returns what the paths of a folder's forms start with, which for the root is not its page. */
    public static String base(FolderPath folder) {
        return "/folders/" + Urls.encode(folder.toString());
    }

    public static String title(FolderPath folder) {
        return folder.isRoot() ? "Reports" : folder.name();
    }

    /** Returns the folders from the root down to this one. */
    public static List<FolderPath> trail(FolderPath folder) {
        List<FolderPath> trail = new ArrayList<>(folder.upwards());
        Collections.reverse(trail);
        return trail;
    }
}
