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
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The JDBC drivers: those in the drivers folder, and after them those that are included. */
final class Drivers {
    /**
     * This logger would print a malformed URL, password and all. The field keeps its setting from being
     * garbage-collected.
     */
    private static final java.util.logging.Logger POSTGRESQL_LOG = java.util.logging.Logger.getLogger("org.postgresql");

    static {
        POSTGRESQL_LOG.setLevel(java.util.logging.Level.OFF);
    }

    private final @Nullable Path folder;
    private @Nullable ClassLoader added;

    Drivers(@Nullable Path folder) {
        this.folder = folder;
    }

    /** Returns empty if no driver takes the URL. */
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

    /**
     * All added jars share one loader, since a driver may come as several. It sees none of Postrider's own libraries.
     */
    private synchronized ClassLoader added() throws IOException {
        if (added == null) {
            List<URL> jars = new ArrayList<>();
            if (folder != null) {
                try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.[jJ][aA][rR]")) {
                    for (Path file : files) {
                        if (isJar(file)) {
                            jars.add(file.toUri().toURL());
                        }
                    }
                }
            }
            added = new URLClassLoader("drivers", jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
        }
        return added;
    }

    /** A class loader passes over a damaged jar without a word. */
    private static boolean isJar(Path file) {
        try (var jar = new JarFile(file.toFile())) {
            return jar.size() > 0;
        } catch (IOException e) {
            LoggerFactory.getLogger(Drivers.class).warn("{} is left out: {}", file, e.getMessage());
            return false;
        }
    }
}
