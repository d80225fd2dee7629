package org.postrider.compare;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/** Compares the CSV of one rendering here with the server's, region by region. */
final class DataDiff {
    private static final String OUTSIDE = "Outside the regions";

    private final List<String> names;
    private final Predicate<String> counts;

    /**
     * Prepares for one report.
     *
     * @param names those of the regions here, in the file's order; an empty one is for the values outside any region
     * @param ignored the columns to pass over, in any letter case
     */
    DataDiff(List<String> names, List<String> ignored) {
        this.names = names;
        counts = column -> ignored.stream().noneMatch(column::equalsIgnoreCase);
    }

    DataResult compare(Path here, Path onServer) {
        String side = "the data here ";
        try {
            List<Region> ours = new CsvRegions(here, values -> true).regions();
            side = "the server's answer ";
            List<Region> theirs = new CsvRegions(
                            onServer,
                            values -> ours.stream().anyMatch(it -> it.columns().equals(values)))
                    .regions();
            return compare(counting(ours), counting(theirs));
        } catch (InvalidValueException e) {
            return DataResult.notCompared(side + e.getMessage());
        }
    }

    private DataResult compare(List<Region> ours, List<Region> theirs) {
        Map<Region, Region> partners = partners(ours, theirs);
        if (partners.isEmpty() && !ours.isEmpty() && !theirs.isEmpty()) {
            return DataResult.notCompared("the server's answer has none of the report's columns, but starts with "
                    + Words.quote(String.join(",", theirs.get(0).columns())));
        }
        List<RegionResult> results = new ArrayList<>();
        for (Region region : ours) {
            Region partner = partners.get(region);
            results.add(
                    partner == null
                            ? alone(name(region), region, region.rows(), 0, "only here")
                            : new RegionDiff(name(region), region, partner, counts).run());
        }
        theirs.stream()
                .filter(it -> !partners.containsValue(it))
                .forEach(it -> results.add(
                        alone("The server's region " + (it.index() + 1), it, 0, it.rows(), "only on the server")));
        List<Region> asHere =
                ours.stream().filter(partners::containsKey).map(partners::get).toList();
        return judge(
                results, asHere.equals(theirs.stream().filter(asHere::contains).toList()));
    }

    /** A title that agrees proves nothing, so "same" takes values in a data region. */
    private static DataResult judge(List<RegionResult> results, boolean regionsInOrder) {
        List<RegionResult> compared = results.stream()
                .filter(it -> it.verdict() != Verdict.NOT_COMPARED)
                .sorted(Comparator.comparing(RegionResult::verdict))
                .toList();
        List<RegionResult> withData =
                compared.stream().filter(it -> !it.name().equals(OUTSIDE)).toList();
        Verdict worst = Verdict.worst(compared.stream().map(RegionResult::verdict));
        if (worst != Verdict.DIFFERS && withData.isEmpty()) {
            return new DataResult(
                    Verdict.NOT_COMPARED,
                    results.stream().allMatch(it -> it.name().equals(OUTSIDE))
                            ? "the report has no data region whose values could be compared"
                            : "neither side has any rows; try again when there are some",
                    results);
        }
        if (worst != Verdict.SAME) {
            return new DataResult(worst, compared.get(0).describe(), results);
        }
        String extent = Words.count(
                        withData.stream().mapToLong(RegionResult::rowsHere).sum(), "row") + " in "
                + Words.count(withData.size(), "region")
                + (compared.size() < results.size() ? ", and " + (results.size() - compared.size()) + " empty" : "");
        return regionsInOrder
                ? new DataResult(Verdict.SAME, extent, results)
                : new DataResult(
                        Verdict.OTHER_ORDER, "the same " + extent + ", but the regions are in another order", results);
    }

    /**
     * The server's CSV does not name its regions, so they are recognised by their columns: the most alike are paired
     * first.
     */
    private Map<Region, Region> partners(List<Region> ours, List<Region> theirs) {
        record Candidate(Region here, Region onServer, double likeness) {}
        List<Candidate> candidates = new ArrayList<>();
        for (Region here : ours) {
            for (Region onServer : theirs) {
                double common = (double) here.columns().stream()
                        .filter(counts)
                        .filter(onServer.columns()::contains)
                        .count();
                if (common > 0) {
                    candidates.add(new Candidate(
                            here,
                            onServer,
                            common / (here.columns().size() + onServer.columns().size())));
                }
            }
        }
        candidates.sort(Comparator.comparingDouble(it -> -it.likeness()));
        Map<Region, Region> partners = new HashMap<>();
        for (Candidate candidate : candidates) {
            if (!partners.containsValue(candidate.onServer())) {
                partners.putIfAbsent(candidate.here(), candidate.onServer());
            }
        }
        return partners;
    }

    private List<Region> counting(List<Region> regions) {
        return regions.stream()
                .filter(it -> it.columns().stream().anyMatch(counts))
                .toList();
    }

    private String name(Region region) {
        String name = region.index() < names.size() ? names.get(region.index()) : "Region " + (region.index() + 1);
        return name.isEmpty() ? OUTSIDE : name;
    }

    private static RegionResult alone(String name, Region region, int rowsHere, int rowsOnServer, String where) {
        return new RegionResult(
                name,
                region.rows() == 0 ? Verdict.NOT_COMPARED : Verdict.DIFFERS,
                where + ", with " + RegionDiff.rows(region) + " of " + RegionDiff.names(region.columns()),
                rowsHere,
                rowsOnServer,
                List.of());
    }
}
