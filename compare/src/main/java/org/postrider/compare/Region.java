package org.postrider.compare;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One block of a report's CSV.
 *
 * @param index its place in the file, from 0
 * @param columns as its heading has them, but a name that comes again has a number
 */
record Region(CsvRegions file, int index, List<String> columns, int rows) {
    Region {
        List<String> names = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (String column : columns) {
            String name = column;
            for (int number = 2; !taken.add(name); number++) {
                name = column + " (" + number + ")";
            }
            names.add(name);
        }
        columns = List.copyOf(names);
    }

    /** Takes a row, with its number from 0. */
    interface RowSink {
        void accept(List<String> values, int row);
    }

    /** Reads the values of some of its columns from the file again, so that no region is ever held whole. */
    void forEach(List<String> wanted, RowSink sink) {
        List<Integer> places = wanted.stream().map(columns::indexOf).toList();
        if (rows > 0) {
            file.forEachRow(
                    index,
                    (values, row) -> sink.accept(
                            places.stream()
                                    .map(place -> values.get(place).replace("\r\n", "\n"))
                                    .toList(),
                            row));
        }
    }
}
