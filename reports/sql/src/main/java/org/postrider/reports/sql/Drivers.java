package org.postrider.reports.sql;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The JDBC drivers: those in the drivers folder, and after them those that are included. */
final class Drivers {
    private final @Nullable Path folder;
    private @Nullable ClassLoader added;

    Drivers(@Nullable Path folder) {
        this.folder = folder;
    }

    /** Empty if none takes the URL. */
    Optional<Driver> find(String url) throws SQLException {
        try {
            for (ClassLoader loader : List.of(added(), Drivers.class.getClassLoader())) {
                for (Driver driver : ServiceLoader.load(Driver.class, loader)) {
                    if (driver.acceptsURL(url)) {
                        return Optional.of(driver);
                    }
                }
            }
            return Optional.empty();
        } catch (IOException | ServiceConfigurationError | LinkageError e) {
            throw new SQLException("a driver in " + folder + " does not load: " + e, e);
        }
    }

    /** One loader for all, since a driver may come as several jars. It sees none of Postrider's own libraries. */
    private synchronized ClassLoader added() throws IOException {
        if (added == null) {
            List<URL> jars = new ArrayList<>();
            if (folder != null) {
                try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.[jJ][aA][rR]")) {
                    for (Path file : files) {
                        jars.add(file.toUri().toURL());
                    }
                }
            }
            added = new URLClassLoader("drivers", jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
        }
        return added;
    }
}
