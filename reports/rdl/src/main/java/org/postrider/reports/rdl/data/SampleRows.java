package org.postrider.reports.rdl.data;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Base64;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.output.CellText;
import org.postrider.reports.rdl.design.DataSet;
import org.postrider.reports.rdl.design.Design;
import org.postrider.reports.rdl.design.Filter;
import org.postrider.reports.rdl.design.Grouping;
import org.postrider.reports.rdl.design.ReportParameter;
import org.postrider.reports.rdl.expression.Code;
import org.postrider.reports.rdl.expression.Expression;
import org.postrider.reports.rdl.expression.Operator;
import org.postrider.reports.rdl.expression.VbType;

/** Makes up rows, the same each time. A field's values suit its declared type, and what the report does with them. */
final class SampleRows {
    private static final int COUNT = 12;
    private static final Set<String> ON_NUMBERS = Set.of(
            "sum",
            "avg",
            "stdev",
            "stdevp",
            "var",
            "varp",
            "cint",
            "clng",
            "cdbl",
            "cdec",
            "csng",
            "round",
            "abs",
            "int",
            "fix",
            "floor",
            "ceiling",
            "formatnumber",
            "formatpercent",
            "formatcurrency",
            "monthname",
            "weekdayname",
            "space",
            "math.round",
            "math.abs",
            "math.floor",
            "math.ceiling",
            "convert.toint32",
            "convert.todouble",
            "convert.todecimal");
    private static final Set<String> ON_TIMES = Set.of(
            "cdate",
            "year",
            "month",
            "day",
            "hour",
            "minute",
            "second",
            "weekday",
            "datediff",
            "dateadd",
            "datepart",
            "datevalue",
            "formatdatetime",
            "convert.todatetime",
            "adddays",
            "addmonths",
            "addhours",
            "addminutes",
            "toshortdatestring",
            "tolongdatestring",
            "subtract",
            "date");
    private static final Pattern TIME_NAME = Pattern.compile("(?i).*(date|_at|timestamp)|date.*");
    private static final Pattern NUMBER_NAME =
            Pattern.compile("(?i).*(amount|total|price|cost|sales|revenue|qty|quantity|count|percent|rate|balance)");
    /** A grey picture of one pixel. */
    private static final byte[] PICTURE =
            Base64.getDecoder().decode("R0lGODlhAQABAIAAAMLCwgAAACH5BAAAAAAALAAAAAABAAEAAAICRAEAOw==");

    private final Design design;
    private final LocalDateTime now;

    SampleRows(Design design, LocalDateTime now) {
        this.design = design;
        this.now = now;
    }

    Result of(DataSet dataSet) {
        List<DataSet.Field> fields =
                dataSet.fields().stream().filter(it -> it.calculation() == null).toList();
        List<@Nullable Object[]> rows = IntStream.range(0, COUNT)
                .<@Nullable Object[]>mapToObj(it -> new Object[fields.size()])
                .toList();
        for (int column = 0; column < fields.size(); column++) {
            DataSet.Field field = fields.get(column);
            var use = new Use("fields", field.name());
            FieldType type = FieldType.of(field)
                    .or(use::type)
                    .orElse(
                            TIME_NAME.matcher(field.name()).matches()
                                    ? FieldType.TIME
                                    : NUMBER_NAME.matcher(field.name()).matches() ? FieldType.DECIMAL : FieldType.TEXT);
            // Fields that rows are grouped by repeat their values, each at a pace of its own.
            int kinds = isGroupedBy(field.name()) ? 3 + column % 2 : COUNT;
            for (int row = 0; row < COUNT; row++) {
                rows.get(row)[column] = value(type, use, field.name(), row % kinds);
            }
        }
        return new Result(fields.stream().map(DataSet.Field::column).toList(), rows);
    }

    Object of(ReportParameter parameter) {
        return parameter.type() == VbType.STRING
                ? value(FieldType.TEXT, new Use("parameters", parameter.name()), parameter.name(), 0)
                : parameter.type() == VbType.DATE ? now : (Object) 1L;
    }

    private boolean isGroupedBy(String field) {
        return design.groupings().values().stream()
                .flatMap(it -> it.keys().stream())
                .anyMatch(key -> key.expression().itemsOf("fields").contains(field));
    }

    private Object value(FieldType type, Use use, String name, int row) {
        return switch (type) {
            case WHOLE -> (Object) (row + 1L);
            case DECIMAL -> BigDecimal.valueOf(1_000 + (row + name.length()) * 7_919L % 9_000, 2);
            case REAL -> (Object) ((1_000 + (row + name.length()) * 7_919L % 9_000) / 100.0);
            case TRUTH -> (Object) (row % 2 == 0);
            case TIME -> now.truncatedTo(ChronoUnit.HOURS).minusHours(25L * (COUNT - row));
            case SPAN -> Duration.ofMinutes(17L * (row + 1));
            case BYTES -> PICTURE;
            case TEXT ->
                use.type()
                        .map(other -> CellText.of(
                                value(other == FieldType.DECIMAL ? FieldType.WHOLE : other, use, name, row)))
                        .orElse(row < use.texts.size() ? use.texts.get(row) : name.replace('_', ' ') + " " + (row + 1));
        };
    }

    /** What the report's expressions do with one field or parameter. */
    private final class Use {
        private final String collection;
        private final String name;
        private final Set<FieldType> types = EnumSet.noneOf(FieldType.class);
        private final List<String> texts = new ArrayList<>();

        Use(String collection, String name) {
            this.collection = collection;
            this.name = name;
            design.formulas().stream()
                    .flatMap(it -> it.expression().nodes().stream())
                    .forEach(this::see);
            for (ReportParameter parameter : design.parameters()) {
                if (Stream.of(parameter.defaults(), parameter.valid())
                        .anyMatch(it -> it instanceof ReportParameter.Queried query
                                && query.valueField().equals(name))) {
                    takenAs(parameter.type());
                }
            }
            Stream.concat(
                            design.dataSets().values().stream().map(DataSet::filters),
                            design.groupings().values().stream().map(Grouping::filters))
                    .flatMap(List::stream)
                    .filter(it -> isIt(it.subject().expression()) && it.test() != Filter.Test.LIKE)
                    .flatMap(it -> it.values().stream())
                    .forEach(it -> comparedWith(it.expression()));
        }

        Optional<FieldType> type() {
            return Stream.of(FieldType.TIME, FieldType.DECIMAL, FieldType.TRUTH)
                    .filter(types::contains)
                    .findFirst();
        }

        private void see(Expression node) {
            if (node instanceof Expression.Binary binary && (isIt(binary.left()) || isIt(binary.right()))) {
                if (binary.operator().isComparison() || binary.operator() == Operator.PLUS) {
                    comparedWith(isIt(binary.left()) ? binary.right() : binary.left());
                } else if (binary.operator().isArithmetic()) {
                    types.add(FieldType.DECIMAL);
                }
            } else if (node instanceof Expression.Member member
                    && isIt(member.target())
                    && ON_TIMES.contains(member.key())) {
                types.add(FieldType.TIME);
            } else if (node instanceof Expression.Call call
                    && call.arguments().stream().anyMatch(this::isIt)) {
                if (ON_NUMBERS.contains(call.function())
                        || (call.function().equals("dateadd")
                                && !isIt(call.arguments().get(call.arguments().size() - 1)))) {
                    types.add(FieldType.DECIMAL);
                } else if (ON_TIMES.contains(call.function())) {
                    types.add(FieldType.TIME);
                } else if (call.function().equals("iif")
                        && isIt(call.arguments().get(0))) {
                    types.add(FieldType.TRUTH);
                }
                design.code()
                        .functions()
                        .getOrDefault(call.function().replaceFirst("^code\\.", ""), List.of())
                        .forEach(routine -> passedTo(routine, call));
            }
        }

        private void passedTo(Code.Routine routine, Expression.Call call) {
            IntStream.range(
                            0,
                            Math.min(
                                    call.arguments().size(),
                                    routine.parameters().size()))
                    .filter(i -> isIt(call.arguments().get(i)))
                    .mapToObj(i -> routine.parameters().get(i).type())
                    .forEach(this::takenAs);
        }

        private void takenAs(VbType type) {
            switch (type) {
                case STRING, CHAR, OBJECT -> {}
                case DATE -> types.add(FieldType.TIME);
                case BOOLEAN -> types.add(FieldType.TRUTH);
                default -> types.add(FieldType.DECIMAL);
            }
        }

        private void comparedWith(Expression other) {
            Object constant = other instanceof Expression.Literal literal ? literal.value() : null;
            if (constant instanceof Number || constant instanceof Boolean) {
                types.add(constant instanceof Number ? FieldType.DECIMAL : FieldType.TRUTH);
            } else if (constant instanceof String text && text.matches("\\w.*") && !texts.contains(text)) {
                texts.add(text);
            }
        }

        /** Its value, also as the first or largest one. */
        private boolean isIt(Expression node) {
            if (node instanceof Expression.Call call
                    && Set.of("first", "last", "min", "max").contains(call.function())
                    && !call.arguments().isEmpty()) {
                return isIt(call.arguments().get(0));
            }
            return node instanceof Expression.Member member
                    && member.target() instanceof Expression.Call item
                    && item.function().equals(collection)
                    && item.text(0).filter(name::equalsIgnoreCase).isPresent();
        }
    }
}
