package org.postrider.schema.table;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.DefinitionText;
import org.postrider.schema.value.DefinitionVersion;
import org.postrider.schema.value.StoredCatalog;

/** Remembers the revisions that are in use. A revision never changes, so nothing here can go stale. */
public final class Catalogs {
    private final DefinitionText text;
    private final Cache<Long, StoredCatalog> revisions =
            Caffeine.newBuilder().maximumSize(8).executor(Runnable::run).build();

    /**
     * A parsed definition is kept by id and version for as long as a revision holds it, so that one edit does not make
     * every node parse them all.
     */
    private final Cache<List<Number>, Definition> parsed =
            Caffeine.newBuilder().weakValues().executor(Runnable::run).build();

    public Catalogs(DefinitionText text) {
        this.text = text;
    }

    DefinitionText text() {
        return text;
    }

    StoredCatalog at(long revision, Definitions table) {
        return revisions.get(revision, wanted -> new StoredCatalog(wanted, table.at(wanted), this::parse));
    }

    private Definition parse(DefinitionVersion version) {
        return parsed.get(List.of(version.id(), version.number()), it -> text.read(version.key(), version.body()));
    }
}
