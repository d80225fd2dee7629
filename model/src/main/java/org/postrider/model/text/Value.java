package org.postrider.model.text;

import java.util.List;
import java.util.function.UnaryOperator;

/** A setting or a parameter as it was typed: one text, or a list of them. Its reader gives it a type. */
public sealed interface Value {
    /** Returns the one text, or the list's items. */
    List<String> items();

    /** Returns the same shape, with every text changed. */
    Value map(UnaryOperator<String> change);

    static Value of(String text) {
        return new One(text);
    }

    static Value of(List<String> items) {
        return new Many(items);
    }

    record One(String text) implements Value {
        @Override
        public List<String> items() {
            return List.of(text);
        }

        @Override
        public Value map(UnaryOperator<String> change) {
            return new One(change.apply(text));
        }
    }

    record Many(List<String> items) implements Value {
        public Many {
            items = List.copyOf(items);
        }

        @Override
        public Value map(UnaryOperator<String> change) {
            return new Many(items.stream().map(change).toList());
        }
    }
}
