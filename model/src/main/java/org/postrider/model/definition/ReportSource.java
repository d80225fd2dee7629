package org.postrider.model.definition;

import java.io.Serializable;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.postrider.model.text.OrderedCopies;
import org.postrider.model.text.PackedText;

/** The source of a report's content. Each kind has its engine. */
public sealed interface ReportSource {
    /** Returns the configured data sources that the report reads. */
    Set<String> dataSources();

    /** One query, with {@code :name} for each parameter. */
    record Sql(String dataSource, String query, Layout layout) implements ReportSource {
        public Sql(String dataSource, String query) {
            this(dataSource, query, Layout.PLAIN);
        }

        @Override
        public Set<String> dataSources() {
            return Set.of(dataSource);
        }
    }

    /**
     * An SSRS report file.
     *
     * @param files it, under the name {@code file}, and the subreports and shared data sets that it needs
     * @param sources for each of its own names for a data source, the configured one
     * @param allowPlaceholders whether to mark what is unsupported, rather than fail
     */
    record Rdl(String file, Map<String, PackedText> files, Map<String, String> sources, boolean allowPlaceholders)
            implements ReportSource, Serializable {
        public Rdl {
            files = OrderedCopies.copyOf(files);
            sources = Collections.unmodifiableMap(new TreeMap<>(sources));
        }

        public Rdl withFiles(Map<String, PackedText> others) {
            return new Rdl(file, others, sources, allowPlaceholders);
        }

        @Override
        public Set<String> dataSources() {
            return OrderedCopies.sorted(sources.values());
        }
    }

    /**
     * A report that a remaining SSRS renders.
     *
     * @param server its name in the configuration
     */
    record Ssrs(String server, String path) implements ReportSource {
        @Override
        public Set<String> dataSources() {
            return Set.of();
        }
    }
}
