package org.postrider.reports.sql.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Finds the tables behind the alias or common table expression that an UPDATE or DELETE names as its target. */
final class Aliases {
    private static final Set<String> BEFORE_TABLE = Set.of("FROM", "JOIN");

    private final Tokens tokens;
    private final Map<String, List<String>> tables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    Aliases(Tokens tokens) {
        this.tokens = tokens;
        for (int i = 0; i < tokens.size(); i++) {
            if (BEFORE_TABLE.contains(tokens.key(i)) && tokens.isName(i + 1)) {
                readAlias(tokens.past(i + 1, Set.of("ONLY")));
            } else if ((tokens.get(i).is("WITH") || tokens.get(i).is(",")) && tokens.isName(i + 1)) {
                readExpression(i + 1);
            }
        }
    }

    /** All the tables that the name stands for anywhere in the SQL; the name itself if it is no alias. */
    List<String> tablesOf(String name) {
        return tables.getOrDefault(name, List.of(name));
    }

    private void readAlias(int table) {
        int last = table;
        while (tokens.get(last + 1).is(".") || tokens.get(last).is(".")) {
            last++;
        }
        add(tokens.past(last + 1, Set.of("AS")), table);
    }

    private void readExpression(int name) {
        int as = tokens.pastParentheses(name + 1);
        if (tokens.get(as).is("AS") && tokens.get(as + 1).is("(")) {
            int end = tokens.pastParentheses(as + 1);
            for (int i = as; i < end; i++) {
                if (BEFORE_TABLE.contains(tokens.key(i)) && tokens.isName(i + 1)) {
                    add(name, i + 1);
                }
            }
        }
    }

    private void add(int alias, int table) {
        tables.computeIfAbsent(tokens.bareName(alias), it -> new ArrayList<>()).add(tokens.bareName(table));
    }
}
