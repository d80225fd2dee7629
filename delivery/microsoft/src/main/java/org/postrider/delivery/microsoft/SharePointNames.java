package org.postrider.delivery.microsoft;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.postrider.delivery.api.FileNames;
import org.postrider.delivery.api.FilePlace;

/**
 * Changes the names that SharePoint forbids and Windows does not. They are listed in "Restrictions and limitations in
 * OneDrive and SharePoint" at support.microsoft.com. graph/onedrive-addressing-driveitems adds a leading tilde. It also
 * lists # and %, which the other page forbids only for SharePoint Server 2013, so they are encoded and stay.
 */
final class SharePointNames {
    private SharePointNames() {}

    /** Returns the place, below the channel's own folders, with names that SharePoint takes. */
    static FilePlace below(List<String> root, FilePlace place) {
        List<String> folders = Stream.concat(root.stream(), place.folders().stream())
                .map(SharePointNames::allowed)
                .collect(toCollection(ArrayList::new));
        if (!folders.isEmpty() && folders.get(0).equalsIgnoreCase("forms")) {
            folders.set(0, "_" + folders.get(0));
        }
        return new FilePlace(List.copyOf(folders), allowed(place.name()), place.isEncrypted());
    }

    private static String allowed(String name) {
        return FileNames.safe(name)
                .replaceFirst("^[ ~]", "_")
                .replaceAll("(?i)(_vti)_", "$1-")
                .replaceFirst("(?i)^(\\.lock|desktop\\.ini)$", "_$1");
    }
}
