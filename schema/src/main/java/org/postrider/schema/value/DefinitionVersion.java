package org.postrider.schema.value;

import java.time.Instant;
import org.postrider.model.definition.Key;

/**
 * One version of a definition, as it is stored.
 *
 * @param id the definition's, which is the same in all its versions
 * @param isIntact whether the body is known to be as Postrider wrote it
 */
public record DefinitionVersion(
        long id,
        Key key,
        int number,
        String body,
        boolean isIntact,
        Instant appliedAt,
        String appliedBy,
        MadeIn madeIn) {}
