package org.postrider.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** A row here and the server's row that it most likely stands for, from 0. One of them may be {@link #NONE}. */
record RowPair(int here, int onServer) {
    static final int NONE = -1;

    private record Candidate(RowPair pair, long equalValues) {}

    /**
     * Pairs rows that agree in half of their values or more, the most alike and the nearest first. A report's rows have no
     * key that could do it.
     *
     * @param here by row, a fingerprint of each value
     * @param inStep whether both sides have as many rows, so that those of one number are a pair if nothing fits better
     */
    static List<RowPair> match(Map<Integer, long[]> here, Map<Integer, long[]> onServer, boolean inStep) {
        List<Candidate> candidates = new ArrayList<>();
        here.forEach((row, values) -> onServer.forEach((theirRow, theirs) -> {
            long equal = IntStream.range(0, values.length)
                    .filter(column -> values[column] == theirs[column])
                    .count();
            if (2 * equal >= values.length || (inStep && row.equals(theirRow))) {
                candidates.add(new Candidate(new RowPair(row, theirRow), equal));
            }
        }));
        candidates.sort(Comparator.comparingLong((Candidate it) -> -it.equalValues())
                .thenComparingInt(it -> Math.abs(it.pair().here() - it.pair().onServer())));

        Set<Integer> leftHere = new HashSet<>(here.keySet());
        Set<Integer> leftOnServer = new HashSet<>(onServer.keySet());
        List<RowPair> pairs = new ArrayList<>();
        for (Candidate candidate : candidates) {
            RowPair pair = candidate.pair();
            if (leftHere.contains(pair.here()) && leftOnServer.remove(pair.onServer())) {
                leftHere.remove(pair.here());
                pairs.add(pair);
            }
        }
        leftHere.forEach(row -> pairs.add(new RowPair(row, NONE)));
        leftOnServer.forEach(row -> pairs.add(new RowPair(NONE, row)));
        pairs.sort(Comparator.comparingInt(it -> it.here() == NONE ? it.onServer() : it.here()));
        return pairs;
    }
}
