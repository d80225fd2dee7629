package org.postrider.config;

import java.time.Duration;
import java.util.function.Function;
import org.postrider.config.yaml.Node;
import org.postrider.model.text.Durations;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Sizes;
import org.postrider.model.text.Words;

/** Readers of values that have limits. */
final class BoundedValues {
    private BoundedValues() {}

    static Function<Node, Duration> atLeast(String least) {
        return node -> node.as(typed -> {
            Duration duration = Durations.parse(typed);
            if (duration.compareTo(Durations.parse(least)) < 0) {
                throw new InvalidValueException(
                        node.name() + " must be at least " + least + ", not " + Words.quote(typed));
            }
            return duration;
        });
    }

    static Function<Node, Long> sizeOfAtLeast(String least) {
        return node -> node.as(typed -> {
            long size = Sizes.parse(typed);
            if (size < Sizes.parse(least)) {
                throw new InvalidValueException(
                        node.name() + " must be at least " + least + ", not " + Words.quote(typed));
            }
            return size;
        });
    }

    static Function<Node, Integer> between(int least, int most) {
        return node -> node.as(typed -> {
            int number = Words.parseInteger(typed);
            if (number < least || number > most) {
                throw new InvalidValueException(
                        node.name() + " must be from " + least + " to " + most + ", not " + Words.quote(typed));
            }
            return number;
        });
    }
}
