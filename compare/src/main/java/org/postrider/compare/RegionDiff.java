package org.postrider.compare;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.postrider.model.text.Words;

/** Compares one region here with the server's, column by column name. */
final class RegionDiff {
    static final int MOST_SHOWN = 20;
    private static final int MOST_PAIRED = 500;

    private final String name;
    private final Region here;
    private final Region onServer;
    private final Predicate<String> counts;
    private final List<String> common;

    /** {@code counts} is false for a column that is to be passed over. */
    RegionDiff(String name, Region here, Region onServer, Predicate<String> counts) {
        this.name = name;
        this.here = here;
        this.onServer = onServer;
        this.counts = counts;
        common = columns(here, onServer.columns()::contains);
    }

    RegionResult run() {
        var ours = new Fingerprints(here, common);
        var theirs = new Fingerprints(onServer, common);
        BitSet onlyHere = ours.missingFrom(theirs);
        BitSet onlyOnServer = theirs.missingFrom(ours);
        List<String> findings = new ArrayList<>();
        if (!onlyHere.isEmpty() || !onlyOnServer.isEmpty()) {
            findings.add(
                    here.rows() == onServer.rows()
                            ? "differs in " + Words.count(onlyHere.cardinality(), "row")
                                    + inColumns(ours.columnsUnlike(theirs))
                            : rows(here) + " here and " + rows(onServer) + " on the server, with "
                                    + Words.count(here.rows() - onlyHere.cardinality(), "row") + " in common");
        }
        lacking(here, onServer, "only here", findings);
        lacking(onServer, here, "only on the server", findings);
        if (!findings.isEmpty()) {
            List<RowPair> pairs = RowPair.match(
                    ours.cellsOf(onlyHere, MOST_PAIRED),
                    theirs.cellsOf(onlyOnServer, MOST_PAIRED),
                    here.rows() == onServer.rows());
            return result(
                    Verdict.DIFFERS,
                    String.join("; ", findings),
                    differences(pairs.stream().limit(MOST_SHOWN).toList()));
        }
        if (!ours.hasValues()) {
            return result(Verdict.NOT_COMPARED, "empty on both sides", List.of());
        }
        int displaced = ours.displacedFrom(theirs).nextSetBit(0);
        if (displaced >= 0) {
            return result(
                    Verdict.OTHER_ORDER,
                    "the same " + rows(here) + ", in another order from row " + (displaced + 1) + " on",
                    List.of());
        }
        return common.equals(columns(onServer, common::contains))
                ? result(Verdict.SAME, rows(here), List.of())
                : result(
                        Verdict.OTHER_ORDER,
                        "the same " + rows(here) + ", with the columns in another order",
                        List.of());
    }

    private List<Difference> differences(List<RowPair> pairs) {
        Map<Integer, List<String>> ours =
                read(here, pairs.stream().map(RowPair::here).toList());
        Map<Integer, List<String>> theirs =
                read(onServer, pairs.stream().map(RowPair::onServer).toList());
        return pairs.stream()
                .flatMap(pair -> {
                    List<String> left = ours.get(pair.here());
                    List<String> right = theirs.get(pair.onServer());
                    if (left == null) {
                        return Stream.of(Difference.onlyOnServer(pair.onServer() + 1, line(requireNonNull(right))));
                    }
                    return right == null
                            ? Stream.of(Difference.onlyHere(pair.here() + 1, line(left)))
                            : unequal(pair, left, right);
                })
                .limit(MOST_SHOWN)
                .toList();
    }

    private Stream<Difference> unequal(RowPair pair, List<String> ours, List<String> theirs) {
        return IntStream.range(0, common.size())
                .filter(column -> !ours.get(column).equals(theirs.get(column)))
                .mapToObj(column -> Difference.ofValue(
                        common.get(column),
                        pair.here() + 1,
                        pair.onServer() + 1,
                        ours.get(column),
                        theirs.get(column)));
    }

    private Map<Integer, List<String>> read(Region region, List<Integer> rows) {
        Map<Integer, List<String>> found = new HashMap<>();
        region.forEach(common, (values, row) -> {
            if (rows.contains(row)) {
                found.put(row, values);
            }
        });
        return found;
    }

    private void lacking(Region has, Region lacks, String where, List<String> findings) {
        List<String> columns = columns(has, not(lacks.columns()::contains));
        if (!columns.isEmpty()) {
            findings.add((columns.size() == 1 ? "the column " : "the columns ")
                    + names(columns)
                    + (columns.size() == 1 ? " is " : " are ")
                    + where);
        }
    }

    private List<String> columns(Region region, Predicate<String> which) {
        return region.columns().stream().filter(counts).filter(which).toList();
    }

    private RegionResult result(Verdict verdict, String message, List<Difference> differences) {
        return new RegionResult(name, verdict, message, here.rows(), onServer.rows(), differences);
    }

    /** No column stands out where values have only changed rows. */
    private static String inColumns(List<String> columns) {
        return columns.isEmpty() ? "" : " (" + names(columns) + ")";
    }

    static String names(List<String> columns) {
        return Words.cut(String.join(", ", columns), 120);
    }

    static String rows(Region region) {
        return Words.count(region.rows(), "row");
    }

    private static String line(List<String> values) {
        return String.join(" | ", values);
    }
}
