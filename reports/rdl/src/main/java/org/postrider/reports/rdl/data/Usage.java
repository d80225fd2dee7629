package org.postrider.reports.rdl.data;

import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** What a report's expressions ask of one field or parameter. */
final class Usage {
    /** The types that would fail on any other, even on text that spells one. */
    final Set<FieldType> required = EnumSet.noneOf(FieldType.class);

    final Set<Need> needs = EnumSet.noneOf(Need.class);

    /** What it is tested for being equal to. */
    final Set<Object> constants = new LinkedHashSet<>();

    /** What its text is split at, or searched for. */
    final Set<String> separators = new LinkedHashSet<>();

    /** How far its text is cut into; 0 if it is not. */
    int reach;

    /** What it is converted to. Where there are several, the first one counts. */
    enum Need {
        PICTURE(FieldType.BYTES),
        TIME(FieldType.TIME),
        /** A number that can be a month, a weekday or a position. */
        ORDINAL(FieldType.WHOLE),
        NUMBER(FieldType.DECIMAL),
        TRUTH(FieldType.TRUTH);

        private final FieldType type;

        Need(FieldType type) {
            this.type = type;
        }
    }

    /** Takes on what is asked of a parameter that gets its values from here. */
    void serve(Usage parameter) {
        needs.addAll(parameter.needs);
        separators.addAll(parameter.separators);
        reach = Math.max(reach, parameter.reach);
    }

    Optional<FieldType> convertedTo() {
        return needs.stream().findFirst().map(it -> it.type);
    }
}
