package org.postrider.processor.channel;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.model.text.InvalidValueException;

/**
 * Loads the plugins that an operator has added: each jar in the folder, and each subfolder of jars, in a class loader
 * of its own. That sees the JDK and the plugin API, so a plugin can bring any version of any library.
 */
final class PluginFolder {

    private PluginFolder() {}

    /** A plugin that does not load is reported, and left out. */
    static List<DeliveryPlugin> load(Path folder, Consumer<String> leftOut) {
        List<DeliveryPlugin> plugins = new ArrayList<>();
        for (Path entry : list(folder, leftOut)) {
            List<Path> jars = (Files.isDirectory(entry) ? list(entry, leftOut) : List.of(entry))
                    .stream().filter(PluginFolder::isJar).toList();
            try {
                plugins.addAll(jars.isEmpty() ? List.of() : load(entry, jars));
            } catch (IOException | InvalidValueException e) {
                leftOut.accept(entry + " is left out: " + e.getMessage());
            }
        }
        return plugins;
    }

    private static List<DeliveryPlugin> load(Path entry, List<Path> jars) throws IOException {
        var urls = new URL[jars.size()];
        for (int i = 0; i < urls.length; i++) {
            // A class loader passes over a damaged jar without a word.
            new JarFile(jars.get(i).toFile()).close();
            urls[i] = jars.get(i).toUri().toURL();
        }
        String name = String.valueOf(entry.getFileName());
        var loader = new URLClassLoader(name, urls, new ApiOnly());
        var isolation = new Isolation(name, loader);
        List<DeliveryPlugin> found = isolation.ask(
                "loading",
                () -> ServiceLoader.load(DeliveryPlugin.class, loader).stream()
                        .<DeliveryPlugin>map(provider -> new IsolatedPlugin(provider.get(), isolation))
                        .toList());
        if (found.isEmpty()) {
            throw new IOException("it names no class in META-INF/services/" + DeliveryPlugin.class.getName());
        }
        return found;
    }

    private static List<Path> list(Path folder, Consumer<String> leftOut) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException e) {
            leftOut.accept(folder + " is left out, since it cannot be read: " + e);
            return List.of();
        }
    }

    private static boolean isJar(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".jar");
    }

    private static final class ApiOnly extends ClassLoader {
        ApiOnly() {
            super(getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!name.startsWith(DeliveryPlugin.class.getPackageName() + ".")) {
                throw new ClassNotFoundException(name);
            }
            return Class.forName(name, false, DeliveryPlugin.class.getClassLoader());
        }
    }
}
