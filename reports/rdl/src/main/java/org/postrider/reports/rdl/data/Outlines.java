package org.postrider.reports.rdl.data;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.model.definition.Parameter;
import org.postrider.model.definition.ParameterType;
import org.postrider.model.settings.RdlOutline;
import org.postrider.model.text.Value;
import org.postrider.reports.api.Prompt;
import org.postrider.reports.rdl.design.Project;
import org.postrider.reports.rdl.design.ReportParameter;
import org.postrider.reports.rdl.expression.Expression;
import org.postrider.reports.rdl.expression.VbType;

/** Finds what the rest of Postrider needs to know of a report without running it. */
public final class Outlines {
    private static final Pattern CONNECTION = Pattern.compile("(?s)ConnectString>(?:<!\\[CDATA\\[.*?]]>|[^<]++)");
    private static final Pattern PASSWORD = Pattern.compile(
            "(?i)((?:password|pwd)\\h*=)\\h*+(?:'[^'\\n]*+'|\"[^\"\\n]*+\"|\\{[^}\\n]*+}|(?:&\\w++;|(?!]]>)[^;\\n])*+)");

    private Outlines() {}

    public static RdlOutline of(Project project) {
        Map<String, String> files = new LinkedHashMap<>(project.files());
        files.replaceAll((name, text) -> withoutPasswords(text));
        return new RdlOutline(
                files,
                project.dataSources(),
                project.main().parameters().stream().map(Outlines::parameter).toList());
    }

    /** Returns a file's text as it may be kept. Its connection strings are never used, and some hold a password. */
    public static String withoutPasswords(String text) {
        return CONNECTION
                .matcher(text)
                .replaceAll(found ->
                        Matcher.quoteReplacement(PASSWORD.matcher(found.group()).replaceAll("$1")));
    }

    /**
     * A parameter without a prompt is internal, unless it has no default either: then somebody has to give it a value.
     */
    public static Prompt prompt(Prompt plain, Project project) {
        Parameter parameter = plain.parameter();
        return project.main().parameters().stream()
                .filter(it -> it.name().equals(parameter.name()))
                .findFirst()
                .map(it -> Prompt.of(
                        parameter,
                        requireNonNullElse(it.prompt(), ""),
                        it.hidden(),
                        it.prompt() == null && !parameter.needsValue(),
                        new Prompt.Takes(
                                it.valid() != null,
                                it.nullable() && !it.multiple(),
                                it.allowsBlank() && parameter.type() == ParameterType.TEXT)))
                .orElse(plain);
    }

    private static Parameter parameter(ReportParameter declared) {
        ParameterType type = switch (declared.type()) {
            case BOOLEAN -> ParameterType.BOOLEAN;
            case LONG -> ParameterType.INTEGER;
            case DOUBLE -> ParameterType.DECIMAL;
            case DATE -> ParameterType.DATETIME;
            default -> ParameterType.TEXT;
        };
        Value usual = constantDefaults(declared)
                .map(texts -> declared.multiple() ? Value.of(texts) : Value.of(texts.get(0)))
                .orElse(null);
        return new Parameter(
                declared.name(),
                type,
                declared.multiple(),
                usual,
                usual == null && (declared.defaults() != null || declared.nullable()));
    }

    /** Defaults that a definition can hold as they are, so that the history and placeholders show them. */
    static Optional<List<String>> constantDefaults(ReportParameter parameter) {
        return constants(parameter.defaults(), parameter.type());
    }

    /** Returns a parameter's defaults or valid values, if the file lists them and each is a plain value. */
    public static Optional<List<String>> constants(ReportParameter.@Nullable Choices given, VbType type) {
        String plain = switch (type) {
            case BOOLEAN -> "(?i)true|false";
            case LONG -> "-?\\d{1,18}";
            case DOUBLE -> "-?\\d{1,18}(\\.\\d{1,18})?";
            case STRING -> "[^{}]*";
            default -> "(?!)";
        };
        List<ReportParameter.Choice> choices =
                given instanceof ReportParameter.Listed listed ? listed.choices() : List.of();
        List<String> texts = choices.stream()
                .flatMap(it -> it.value().expression() instanceof Expression.Literal literal
                                && literal.value() instanceof String text
                                && text.matches(plain)
                        ? Stream.of(text)
                        : Stream.empty())
                .toList();
        return texts.isEmpty() || texts.size() < choices.size() ? Optional.empty() : Optional.of(texts);
    }
}
