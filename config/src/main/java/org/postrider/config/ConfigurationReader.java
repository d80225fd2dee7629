package org.postrider.config;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.postrider.config.yaml.MistakesException;
import org.postrider.config.yaml.Node;
import org.postrider.config.yaml.Problems;
import org.postrider.config.yaml.TextFile;
import org.postrider.model.settings.ChannelRules;

/** Finds and reads {@code postrider.yaml}. */
public final class ConfigurationReader {
    private static final Path SYSTEM_FILE = Path.of("/etc/postrider/postrider.yaml");

    private final Map<String, String> environment;
    private final ChannelRules.Loader plugins;

    public ConfigurationReader(Map<String, String> environment, ChannelRules.Loader plugins) {
        this.environment = environment;
        this.plugins = plugins;
    }

    /**
     * Reads the named file, else {@code $POSTRIDER_CONFIG}, else the system's, else gives the defaults.
     *
     * @throws MistakesException with everything that is wrong in the file
     */
    public Configuration read(@Nullable Path named) {
        // A system file that cannot be seen may well exist, and must not be mistaken for a wish for the defaults.
        Path file = Optional.ofNullable(named)
                .or(() -> variable("POSTRIDER_CONFIG").map(Path::of))
                .orElseGet(() -> Files.notExists(SYSTEM_FILE) ? null : SYSTEM_FILE);
        var problems = new Problems();
        Path folder = file == null
                ? Path.of("").toAbsolutePath()
                : requireNonNull(file.toAbsolutePath().normalize().getParent());
        String name = String.valueOf(file);
        List<Node> documents = file == null ? List.of() : Node.parse(name, TextFile.read(file), problems);
        if (documents.size() > 1) {
            documents.get(1).mistake("the configuration is one document; remove the --- above");
        }
        Node root = documents.isEmpty() ? Node.parse(name, "{}", problems).get(0) : documents.get(0);
        var sections = new ConfigurationSections(new References(environment, folder), folder, plugins);
        Optional<Configuration> configuration = root.attempt(node -> sections.read(node, file, defaultStateDir()));
        problems.throwIfAnyMistake();
        return configuration.orElseThrow();
    }

    private Path defaultStateDir() {
        return variable("XDG_STATE_HOME")
                .map(Path::of)
                .orElseGet(() -> Path.of(variable("HOME").orElse(System.getProperty("user.home")), ".local", "state"))
                .resolve("postrider");
    }

    private Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
    }
}
