package org.postrider.reports.sql.text;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Says what SQL does besides reading, as far as its text shows. A function that writes does not show.
 *
 * @param written the tables and other objects that it writes to, temporary ones too
 * @param temporary the temporary tables that it makes
 * @param procedures those that it calls, as it names them
 */
public record Effects(Set<String> written, Set<String> temporary, Set<String> procedures, Set<Trait> traits) {
    public enum Trait {
        /** It runs something whose text is not at hand, such as dynamic SQL. */
        RUNS_UNSEEN_SQL,
        /** It makes, alters or drops something that is not temporary. */
        CHANGES_SCHEMA,
        COMMITS,
        /** It can commit a transaction that it has not begun, even where transactions nest. */
        COMMITS_OUTER_TRANSACTION,
        /** It can write after a ROLLBACK and then commit, in a transaction that no nesting protects. */
        COMMITS_AFTER_ROLLBACK,
        ROLLS_BACK,
        /** It asks for a transaction that may write, whatever its session says. */
        LIFTS_READ_ONLY,
        /** It is more than SELECT statements, so it may leave something behind in its session. */
        IS_MORE_THAN_SELECT
    }

    public static Effects of(List<Token> tokens, Lexer lexer) {
        return new EffectsReader(tokens, lexer).ofQuery();
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** Returns the targets of writes that outlast the session. */
    public List<String> lasting() {
        Set<String> own = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        own.addAll(temporary);
        return written.stream().filter(name -> !own.contains(name)).toList();
    }

    public boolean mayWrite() {
        return !lasting().isEmpty() || !procedures.isEmpty() || has(Trait.RUNS_UNSEEN_SQL);
    }

    /** Returns these effects, with those of a procedure's text in the place of its call. */
    public Effects withProcedure(String name, String text, Lexer lexer) {
        Effects inner = new EffectsReader(lexer.tokens(text), lexer).ofProcedure();
        Set<String> calls = union(procedures, inner.procedures);
        calls.remove(name);
        return new Effects(
                union(written, inner.written), union(temporary, inner.temporary), calls, union(traits, inner.traits));
    }

    private static <T> Set<T> union(Set<T> some, Set<T> more) {
        Set<T> all = new LinkedHashSet<>(some);
        all.addAll(more);
        return all;
    }
}
