package org.postrider.reports.sql.text;

import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.postrider.reports.sql.text.Effects.Trait;

/** Reads {@link Effects} from keywords alone. It parses no statement, since T-SQL need not even mark where one ends. */
final class EffectsReader {
    /** After these, a writing keyword is a name or part of another clause, as in {@code FOR UPDATE}. */
    private static final Set<String> NOT_BEFORE_STATEMENT = Set.of(".", "FOR", "ON", "KEY", "OR", "SELECT", ",", "BY");

    /** These follow a writing keyword that has no target of its own, as in a MERGE, a join hint or a function. */
    private static final Set<String> NO_TARGET =
            Set.of("SET", "VALUES", "DEFAULT", "WHEN", "OUTPUT", "JOIN", "UNION", "AS", "STATISTICS");

    private static final Set<String> BEFORE_TARGET =
            Set.of("PERCENT", "LOW_PRIORITY", "HIGH_PRIORITY", "QUICK", "IGNORE", "INTO", "FROM", "TABLE", "ONLY");

    private static final Set<String> TEMPORARY = Set.of("TEMP", "TEMPORARY");

    private static final Set<String> BEFORE_OBJECT_KIND = words(
            "OR REPLACE ALTER LOCAL GLOBAL TEMP TEMPORARY UNLOGGED UNIQUE CLUSTERED NONCLUSTERED COLUMNSTORE MATERIALIZED");

    private static final Set<String> OBJECT_KINDS = words(
            "TABLE VIEW INDEX PROC PROCEDURE FUNCTION TRIGGER SEQUENCE SYNONYM TYPE SCHEMA DATABASE USER LOGIN ROLE");

    /** These start statements that can change anything, or hand SQL to another server. */
    private static final Set<String> OPAQUE =
            words("GRANT REVOKE DENY BACKUP RESTORE DBCC KILL WRITETEXT UPDATETEXT OPENQUERY OPENROWSET");

    /** T-SQL takes any other first word for the name of a procedure. */
    private static final Set<String> FIRST_WORDS =
            words("SELECT WITH DECLARE SET IF BEGIN WHILE USE PRINT EXEC EXECUTE CALL"
                    + " INSERT UPDATE DELETE MERGE TRUNCATE CREATE ALTER DROP WAITFOR RAISERROR THROW COMMIT ROLLBACK"
                    + " VALUES TABLE SHOW EXPLAIN DESCRIBE DESC");

    /** These can follow a SELECT in T-SQL without a semicolon, and leave something in the session. */
    private static final Set<String> STATEFUL =
            words("SET USE INTO DECLARE OPEN BEGIN CREATE EXEC EXECUTE DBCC SETUSER REVERT");

    private static final Pattern READ_ONLY_SETTING =
            Pattern.compile("(?i)['@]*(default_)?(transaction|tx)_read_only'?");

    private static final Pattern TEMPORARY_NAME = Pattern.compile("(?is)(?:.*\\.)?[#@].*|pg_temp\\..*");

    private final Tokens tokens;
    private final Lexer lexer;
    private final Set<String> written = new LinkedHashSet<>();
    private final Set<String> temporary = new LinkedHashSet<>();
    private final Set<String> procedures = new LinkedHashSet<>();
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private boolean hasBegun;
    private boolean isAfterRollback;
    private boolean hasWrittenAfterRollback;

    EffectsReader(List<Token> tokens, Lexer lexer) {
        this.tokens = new Tokens(tokens);
        this.lexer = lexer;
    }

    Effects ofQuery() {
        int first = tokens.past(0, Set.of("(", ";", "{"));
        if (tokens.isName(first) && !FIRST_WORDS.contains(tokens.key(first))) {
            procedures.add(tokens.name(first));
        }
        for (int i = -1; i < tokens.size(); i++) {
            int start = tokens.past(i + 1, Set.of("("));
            boolean startsOther = (i < 0 || tokens.get(i).is(";"))
                    && !Set.of("SELECT", "WITH", ";").contains(tokens.key(start))
                    && start < tokens.size();
            if (startsOther || STATEFUL.contains(tokens.key(i))) {
                traits.add(Trait.IS_MORE_THAN_SELECT);
            }
        }
        return read(0);
    }

    /** SQL Server keeps a procedure's text with the CREATE PROCEDURE that made it, which is no effect of a call. */
    Effects ofProcedure() {
        int kind = tokens.past(0, Set.of("CREATE", "OR", "ALTER"));
        return read(tokens.key(kind).startsWith("PROC") ? kind : 0);
    }

    private Effects read(int from) {
        for (int i = from; i < tokens.size(); i++) {
            if (!NOT_BEFORE_STATEMENT.contains(tokens.key(i - 1)) || isAfterOption(i)) {
                readKeyword(i);
            }
        }
        written.removeIf(TEMPORARY_NAME.asMatchPredicate());
        return new Effects(written, temporary, procedures, traits);
    }

    /** In {@code SET NOCOUNT ON UPDATE t}, the ON ends a statement. */
    private boolean isAfterOption(int index) {
        return lexer == Lexer.SQL_SERVER
                && tokens.get(index - 1).is("ON")
                && !Set.of("CASCADE", "NO", "SET").contains(tokens.key(index + 1));
    }

    private void readKeyword(int index) {
        String keyword = tokens.key(index);
        switch (keyword) {
            case "INSERT", "UPDATE", "DELETE", "MERGE" -> readTarget(index);
            case "REPLACE" -> {
                if (lexer == Lexer.MYSQL && !tokens.get(index - 1).is("AS")) {
                    readTarget(index);
                }
            }
            case "TRUNCATE" -> readTruncate(index);
            case "INTO" -> readInto(index);
            case "CREATE", "ALTER", "DROP" -> readDefinition(index);
            case "EXEC", "EXECUTE", "CALL" -> readCall(index);
            case "BEGIN" -> readBegin(index);
            case "COMMIT" -> readCommit(index);
            case "ROLLBACK" -> {
                traits.add(Trait.ROLLS_BACK);
                isAfterRollback = true;
            }
            case "IMPLICIT_TRANSACTIONS" -> traits.add(Trait.COMMITS_OUTER_TRANSACTION);
            default -> {
                if (lexer == Lexer.SQL_SERVER && OPAQUE.contains(keyword)) {
                    traits.add(Trait.RUNS_UNSEEN_SQL);
                }
                if ((keyword.equals("READ") && tokens.get(index + 1).is("WRITE"))
                        || READ_ONLY_SETTING.matcher(tokens.get(index).text()).matches()) {
                    traits.add(Trait.LIFTS_READ_ONLY);
                }
            }
        }
    }

    private void readTarget(int keyword) {
        int afterTop = tokens.get(keyword + 1).is("TOP") ? tokens.pastParentheses(keyword + 2) : keyword + 1;
        int target = tokens.past(afterTop, BEFORE_TARGET);
        if (tokens.isName(target) && !NO_TARGET.contains(tokens.key(target))) {
            written.add(
                    tokens.get(keyword).is("INSERT")
                            ? tokens.bareName(target)
                            : new Aliases(tokens).tableOf(keyword, target));
            hasWrittenAfterRollback |= isAfterRollback;
        }
    }

    /** Most databases count this as a change of the schema. */
    private void readTruncate(int keyword) {
        readTarget(keyword);
        if (tokens.get(keyword + 1).is("TABLE")) {
            traits.add(Trait.CHANGES_SCHEMA);
        }
    }

    /** In MySQL, INTO fills variables. */
    private void readInto(int into) {
        int target = tokens.past(into + 1, Set.of("TEMP", "TEMPORARY", "UNLOGGED", "TABLE"));
        if (lexer != Lexer.MYSQL && tokens.isName(target)) {
            (TEMPORARY.contains(tokens.key(into + 1)) ? temporary : written).add(tokens.bareName(target));
        }
    }

    private void readDefinition(int keyword) {
        int kind = tokens.past(keyword + 1, BEFORE_OBJECT_KIND);
        if (!OBJECT_KINDS.contains(tokens.key(kind))) {
            return;
        }
        int object = tokens.past(kind + 1, Set.of("IF", "NOT", "EXISTS", "CONCURRENTLY"));
        if (tokens.get(kind).is("INDEX")) {
            object = tokens.get(object).is("ON")
                    ? object + 1
                    : tokens.get(object + 1).is("ON") ? object + 2 : object;
        }
        String name = tokens.bareName(object);
        if (TEMPORARY.contains(tokens.key(kind - 1))) {
            temporary.add(name);
        } else if (!temporary.contains(name)) {
            written.add(name);
            if (!TEMPORARY_NAME.matcher(name).matches()) {
                traits.add(Trait.CHANGES_SCHEMA);
            }
        }
    }

    private void readCall(int keyword) {
        int target = tokens.get(keyword + 2).is("=") ? keyword + 3 : keyword + 1;
        String name = tokens.name(target);
        if (tokens.get(target).is("AS") || (lexer == Lexer.SQL_SERVER && isColumnNamedCall(keyword))) {
            return;
        }
        hasWrittenAfterRollback |= isAfterRollback;
        if (name.isEmpty() || name.matches("(?i)@.*|.*\\bsp_executesql\\W?")) {
            traits.add(Trait.RUNS_UNSEEN_SQL);
        } else {
            procedures.add(name);
        }
    }

    private boolean isColumnNamedCall(int keyword) {
        return tokens.get(keyword).is("CALL")
                && !tokens.get(keyword - 1).is("{")
                && !tokens.get(keyword - 1).is("=");
    }

    private void readBegin(int keyword) {
        if (tokens.key(keyword + 1).matches("TRAN(SACTION)?|DISTRIBUTED")) {
            hasBegun = true;
            isAfterRollback = false;
            hasWrittenAfterRollback = false;
        }
    }

    /** A COMMIT without a BEGIN TRANSACTION before it, or one in a loop on the count, ends the caller's transaction. */
    private void readCommit(int keyword) {
        traits.add(Trait.COMMITS);
        if (hasWrittenAfterRollback) {
            traits.add(Trait.COMMITS_AFTER_ROLLBACK);
        }
        boolean isInLoop = false;
        for (int i = keyword - 1; i >= keyword - 10; i--) {
            isInLoop |= tokens.get(i).is("WHILE");
        }
        if (!hasBegun || isInLoop) {
            traits.add(Trait.COMMITS_OUTER_TRANSACTION);
        }
    }

    private static Set<String> words(String text) {
        return Set.of(text.split(" ", -1));
    }
}
