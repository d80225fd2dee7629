package org.postrider.config.yaml;

import java.util.List;

/** Parsed YAML. Scalars stay as they were typed: 07:00, NO and 00530 mean nothing until a reader says what. */
sealed interface Tree {
    Location place();

    /** Counts the values in the tree, as if its aliases were written out. */
    long size();

    record Scalar(Location place, String text, boolean plain) implements Tree {
        boolean isNothing() {
            return plain && (text.isEmpty() || text.equals("~") || text.equalsIgnoreCase("null"));
        }

        @Override
        public long size() {
            return 1;
        }
    }

    record Sequence(Location place, List<Tree> items, long size) implements Tree {}

    record Mapping(Location place, List<Pair> pairs, boolean inBraces, long size) implements Tree {}

    record Pair(Tree key, Tree value) {}
}
