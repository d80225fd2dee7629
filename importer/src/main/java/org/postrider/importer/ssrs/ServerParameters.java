package org.postrider.importer.ssrs;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.postrider.importer.source.Row;
import org.postrider.model.definition.Parameter;
import org.postrider.model.definition.ParameterAccess;
import org.postrider.model.definition.ParameterType;
import org.postrider.model.text.Words;
import org.postrider.reports.rdl.design.ReportParameter;
import org.postrider.reports.rdl.expression.Expression;
import org.postrider.reports.rdl.format.Culture;
import org.postrider.reports.rdl.parse.Element;

/** A report's parameters as the column Catalog.Parameter has them. The server goes by these, and not by the file. */
final class ServerParameters {
    private final Row row;
    private final List<Element> all;

    ServerParameters(Row row) {
        this.row = row;
        all = row.xml("Parameter").all("Parameter");
    }

    /** Returns the parameters of a report whose file cannot be read. */
    List<Parameter> declared() {
        return all.stream().map(ServerParameters::declared).toList();
    }

    /** Returns a file's parameter with all that the server overrides. */
    Parameter forFile(Parameter parameter, ReportParameter inFile) {
        return find(parameter.name())
                .map(own -> withDefault(parameter, own, inFile).with(access(own, inFile)))
                .orElse(parameter);
    }

    /** The server has the valid values, so it is left to judge what is missing. */
    Parameter forServer(Parameter parameter, Optional<ReportParameter> inFile) {
        Optional<Element> own = find(parameter.name());
        Parameter bare = bare(parameter).with(own.map(it -> access(it, null)).orElse(ParameterAccess.UNSTATED));
        // Where the server does not say whether it is internal, sending nothing is right either way.
        boolean mayBeInternal = inFile.filter(it -> it.prompt() == null).isPresent();
        return own.filter(it -> !texts(it).isEmpty()
                        && (!mayBeInternal || flag(it, "PromptUser").isPresent()))
                .map(it -> withTexts(bare, it))
                .orElse(bare);
    }

    /** The server refuses any value for an internal parameter, even its default. */
    static Parameter asSent(Parameter parameter) {
        return parameter.isLocked() ? bare(parameter).with(parameter.access()) : parameter;
    }

    private static Parameter bare(Parameter parameter) {
        return new Parameter(parameter.name(), parameter.type(), parameter.multiple(), null, true);
    }

    /** Tells whether a run that gives a parameter no value gets another one than NULL. */
    boolean hasDefault(Parameter parameter, Optional<ReportParameter> inFile) {
        Optional<Element> own = find(parameter.name());
        if (own.filter(it -> !values(it).isEmpty()).isPresent()) {
            return !texts(own.get()).isEmpty();
        }
        return parameter.fallback() == Parameter.Fallback.USUAL
                && inFile.map(ServerParameters::hasDefault)
                        .orElse(own.filter(it -> it.flag("DynamicDefaultValue")).isPresent());
    }

    /**
     * A name in another letter case counts where no entry has the very name, so that a lock is never lost to its
     * spelling.
     */
    private Optional<Element> find(String name) {
        return all.stream()
                .filter(it -> it.word("Name").equalsIgnoreCase(name))
                .min(Comparator.comparing(it -> !it.word("Name").equals(name)));
    }

    private Parameter withDefault(Parameter parameter, Element own, ReportParameter inFile) {
        if (!texts(own).isEmpty()) {
            return withTexts(parameter, own);
        }
        // An entry that has its type is whole, so a constant that it lacks has been taken away.
        boolean isRemoved = values(own).isEmpty()
                && own.find("Type").isPresent()
                && !own.flag("DynamicDefaultValue")
                && flag(own, "PromptUser").orElse(true)
                && literals(inFile)
                        .filter(it -> !it.contains(Expression.Literal.NOTHING))
                        .isPresent();
        if (isRemoved && !inFile.nullable()) {
            return parameter.withoutDefault();
        }
        return isRemoved || (!values(own).isEmpty() && hasDefault(inFile)) ? parameter.withNullDefault() : parameter;
    }

    /** The result states only what differs from the file. A hidden parameter is one whose prompt is empty. */
    private ParameterAccess access(Element own, @Nullable ReportParameter inFile) {
        Optional<Boolean> isAsked = flag(own, "PromptUser");
        if (!isAsked.orElse(true)) {
            return new ParameterAccess(true, null, null);
        }
        boolean wasInternal = inFile != null && inFile.prompt() == null;
        boolean wasHidden = inFile != null && inFile.hidden();
        String wasPrompt =
                inFile == null || inFile.prompt() == null ? "" : inFile.prompt().strip();
        Optional<String> prompt = own.find("Prompt")
                .filter(it -> !own.flag("DynamicPrompt"))
                .map(it -> it.text().strip());
        return new ParameterAccess(
                (isAsked.isPresent() && wasInternal) ? Boolean.FALSE : null,
                flag(own, "Hidden")
                        .or(() -> prompt.map(String::isEmpty))
                        .filter(isHidden -> isHidden != wasHidden)
                        .orElse(null),
                prompt.filter(it -> !it.isEmpty() && !it.equals(wasPrompt)).orElse(null));
    }

    private Optional<Boolean> flag(Element own, String name) {
        return own.find(name).map(it -> it.text().strip()).map(word -> {
            if (!word.matches("(?i)true|false|[01]")) {
                throw row.invalid("Parameter", name + " is " + Words.quote(word) + ", and neither True nor False");
            }
            return own.flag(name);
        });
    }

    private static Parameter withTexts(Parameter parameter, Element own) {
        return parameter.withDefault(ParameterTexts.value(parameter, texts(own), Culture.USUAL));
    }

    /** The stored values of an expression or a query are only what it once gave. */
    private static List<Element> values(Element own) {
        return own.flag("DynamicDefaultValue") ? List.of() : own.all("DefaultValues/Value");
    }

    private static List<String> texts(Element own) {
        return values(own).stream()
                .filter(it -> !it.attribute("nil").equalsIgnoreCase("true"))
                .map(Element::text)
                .toList();
    }

    private static boolean hasDefault(ReportParameter inFile) {
        return inFile.defaults() != null
                && literals(inFile)
                        .filter(it -> it.stream().allMatch(Expression.Literal.NOTHING::equals))
                        .isEmpty();
    }

    /** Returns a parameter's defaults, if all are constants. */
    private static Optional<List<Expression>> literals(ReportParameter inFile) {
        return inFile.defaults() instanceof ReportParameter.Listed listed
                ? Optional.of(listed.choices().stream()
                                .map(it -> it.value().expression())
                                .toList())
                        .filter(all -> all.stream().allMatch(Expression.Literal.class::isInstance))
                : Optional.empty();
    }

    private static Parameter declared(Element parameter) {
        ParameterType type = switch (parameter.word("Type")) {
            case "Integer" -> ParameterType.INTEGER;
            case "Float" -> ParameterType.DECIMAL;
            case "Boolean" -> ParameterType.BOOLEAN;
            case "DateTime" -> ParameterType.DATETIME;
            default -> ParameterType.TEXT;
        };
        return new Parameter(parameter.word("Name"), type, parameter.flag("MultiValue"), null, true);
    }
}
