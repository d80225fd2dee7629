package org.postrider.config.yaml;

import org.postrider.model.text.Sizes;
import org.postrider.model.text.Words;

/**
 * Limits how much may be read in one go, from however many files. All of it is held at once, and must fit a 256 MB
 * heap.
 */
public final class ReadBudget {
    private static final long MOST_VALUES = 600_000;

    private long values;
    private long characters;

    /**
     * Counts a file's text.
     *
     * @throws MistakesException past the limit
     */
    void spendText(int length, Location place) {
        characters += length;
        if (characters > TextFile.LARGEST) {
            throw new MistakesException(
                    place,
                    "with this, the files have more than " + Sizes.format(TextFile.LARGEST) + "; apply them in parts");
        }
    }

    void spendValues(long count, Location place) {
        values += count;
        if (values > MOST_VALUES) {
            throw new MistakesException(
                    place,
                    "with its aliases this holds more than " + Words.count(MOST_VALUES, "value")
                            + ", counting the files before it; apply them in parts");
        }
    }

    public boolean isSpent() {
        return values > MOST_VALUES || characters > TextFile.LARGEST;
    }
}
