package org.postrider.admin;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.postrider.model.text.Words;

/** Compares two lists of lines, and shows those that go and come. */
final class LineDifference {
    static final int LONGEST_LINE = 300;

    /** So much of what two long lines share is shown before the place where they differ. */
    private static final int LEAD = 60;

    private LineDifference() {}

    /** A hunk is a run of lines that change together, each after - or +. Its position is in the new lines, from 0. */
    record Hunk(int position, List<String> lines) {}

    static List<Hunk> between(List<String> before, List<String> after) {
        return DiffUtils.diff(before, after).getDeltas().stream()
                .map(LineDifference::hunk)
                .toList();
    }

    /** Counts the lines that only one side has. That is quick, whereas comparing them takes the square of their number. */
    static int leastChanged(List<String> before, List<String> after) {
        Map<String, Integer> surplus = new HashMap<>();
        before.forEach(line -> surplus.merge(line, 1, Integer::sum));
        after.forEach(line -> surplus.merge(line, -1, Integer::sum));
        return surplus.values().stream().mapToInt(Math::abs).sum();
    }

    private static Hunk hunk(AbstractDelta<String> delta) {
        List<String> going = delta.getSource().getLines();
        List<String> coming = delta.getTarget().getLines();
        return new Hunk(
                delta.getTarget().getPosition(),
                Stream.concat(shown("- ", going, coming), shown("+ ", coming, going))
                        .toList());
    }

    private static Stream<String> shown(String sign, List<String> lines, List<String> others) {
        return IntStream.range(0, lines.size())
                .mapToObj(i -> sign + nearChange(lines.get(i), i < others.size() ? others.get(i) : ""))
                .map(line -> Words.cut(line, LONGEST_LINE));
    }

    private static String nearChange(String line, String other) {
        int shared = Arrays.mismatch(line.toCharArray(), other.toCharArray());
        return shared < LONGEST_LINE - LEAD ? line : "…" + line.substring(line.offsetByCodePoints(shared, -LEAD));
    }
}
