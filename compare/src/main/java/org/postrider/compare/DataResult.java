package org.postrider.compare;

import java.util.List;
import java.util.Objects;

/** The result of comparing the data of one rendering. */
public record DataResult(Verdict verdict, String message, List<RegionResult> regions) {
    public DataResult {
        regions = List.copyOf(regions);
    }

    /** Whatever goes wrong with one report is its result, and must not cost the results of the others. */
    static DataResult failed(String stage, Exception failure) {
        return notCompared(stage + Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
    }

    static DataResult notCompared(String reason) {
        return new DataResult(Verdict.NOT_COMPARED, reason, List.of());
    }
}
