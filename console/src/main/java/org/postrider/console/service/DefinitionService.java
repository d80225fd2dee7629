package org.postrider.console.service;

import io.javalin.http.HttpStatus;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.postrider.admin.ApplyOperation;
import org.postrider.admin.Arguments;
import org.postrider.admin.Changes;
import org.postrider.admin.Inspector;
import org.postrider.admin.Overview;
import org.postrider.admin.ReassignOperation;
import org.postrider.admin.disclosure.Disclosure;
import org.postrider.config.Role;
import org.postrider.config.definitions.DefinitionFiles;
import org.postrider.console.http.Input;
import org.postrider.console.http.Refusal;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.Folder;
import org.postrider.model.definition.Job;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.Trigger;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.StatusCount;
import org.postrider.schema.Timetables;
import org.postrider.schema.value.MadeIn;
import org.postrider.schema.value.StoredCatalog;

/** Looks at definitions and, for admins, applies them. */
public final class DefinitionService {
    private static final int MOST_PREVIEWED = 1_000;

    private final VisibleCatalog catalog;
    private final Backend backend;

    /** The changes that a text of definitions leads to. */
    public record Planned(Changes changes, boolean applied, List<String> warnings) {}

    DefinitionService(VisibleCatalog catalog) {
        this.catalog = catalog;
        backend = catalog.backend();
    }

    /** Lists definitions in the order of their names. */
    public ResultPage<Overview> list(Kind kind, Input input) {
        var filter = kind == Kind.SUBSCRIPTION
                ? new Inspector.SubscriptionFilter(
                        input.optional(
                                "owner",
                                typed -> catalog.named(Kind.USER, typed).name()),
                        input.text("recipient"),
                        input.optional(
                                "report",
                                typed -> catalog.named(Kind.REPORT, typed).name()))
                : new Inspector.SubscriptionFilter(null, null, null);
        String search = input.orElse("search", typed -> typed.strip().toLowerCase(Locale.ROOT), "");
        String after = Objects.requireNonNullElse(input.text(ResultPage.CURSOR), "");
        int size = ResultPage.size(input);
        input.end();
        List<Key> keys = catalog.names(kind).stream()
                .filter(name -> name.compareTo(after) > 0)
                .flatMap(name -> catalog.findReadable(new Key(kind, name)).stream())
                .filter(it -> filter.accepts(it)
                        && searchedText(it).toLowerCase(Locale.ROOT).contains(search))
                .limit(size + 1L)
                .map(Definition::key)
                .toList();
        return ResultPage.of(overviews(keys), size, it -> it.definition().name());
    }

    public Overview show(Kind kind, String typed) {
        return overviews(List.of(catalog.named(kind, typed).key())).stream()
                .findFirst()
                .orElseThrow(() -> Refusal.notFound(Words.quote(typed) + " has just been deleted"));
    }

    /** Returns a definition's keys. A subscriber gets only what it takes to run a report, and not its query. */
    public Map<String, Object> keys(Definition definition) {
        Map<String, Object> keys = new LinkedHashMap<>(backend.yaml().keys(definition));
        if ((definition instanceof Report || definition instanceof Folder) && !catalog.isOperator()) {
            keys.keySet().retainAll(Set.of("title", "description", "folder", "hidden", "parameters"));
        }
        return keys;
    }

    public List<ZonedDateTime> preview(Input input) {
        List<Trigger.Timed> all = Timetables.named(input.required("name"), catalog);
        Instant after = input.orElse(
                "after", Arguments.moment(backend.now(), all.get(0).schedule().zone()), backend.now());
        int count = input.count("count", 10, MOST_PREVIEWED);
        input.end();
        return Timetables.after(after, backend.inspector().timetables(all), count);
    }

    /** Nothing is stored unless {@code apply} is set. */
    public Planned plan(String text, Input input, boolean apply) {
        catalog.caller().require(Role.ADMIN);
        boolean prune = input.flag("prune");
        boolean confirmed = apply && input.flag("yes");
        input.end();
        while (true) {
            StoredCatalog stored = backend.inspector().catalog();
            DefinitionFiles files = read(text, ApplyOperation.staying(stored, prune));
            Changes changes = backend.applying().plan(stored, files.definitions(), prune);
            Optional<String> objection = JobRules.reasonAgainst(changes, stored);
            if (apply && objection.isPresent()) {
                throw Refusal.forbidden("nothing was changed: " + objection.get());
            }
            int deletions = changes.of(Changes.Verb.DELETE).size();
            if (apply && deletions > 0 && !confirmed) {
                throw new Refusal(
                        HttpStatus.CONFLICT,
                        "nothing was changed; to delete " + Words.count(deletions, "definition") + ", add yes=true");
            }
            if (!apply || backend.applying().apply(changes, catalog.caller().who())) {
                return new Planned(
                        changes,
                        apply,
                        files.warningsWith(Stream.concat(objection.stream(), changes.warnings().stream())
                                .toList()));
            }
        }
    }

    public DefinitionFiles read(String text, Catalog known) {
        DefinitionFiles files = backend.reader().read("the body", text, known);
        if (files.definitions().isEmpty()) {
            throw new InvalidValueException("the body holds no definitions; send them as YAML or JSON");
        }
        return files;
    }

    /** Returns the definitions as {@code export} prints them. */
    public Map<String, Object> export() {
        catalog.caller().require(Role.OPERATOR);
        return backend.yaml()
                .sections(
                        catalog.stored().madeIn(MadeIn.FILES),
                        catalog.stored().notInFiles(),
                        catalog.stored().unreadableTexts());
    }

    public Changes reassign(Input input) {
        catalog.caller().require(Role.ADMIN);
        String from = catalog.named(Kind.USER, input.required("from")).name();
        String to = catalog.named(Kind.USER, input.required("to")).name();
        boolean dryRun = input.flag("dryRun");
        input.end();
        var reassigning = new ReassignOperation(backend.applying());
        return dryRun
                ? reassigning.plan(catalog.stored(), from, to)
                : reassigning.reassign(from, to, catalog.caller().who());
    }

    private static String searchedText(Definition definition) {
        String other = definition instanceof Report report
                ? report.displayName()
                : definition instanceof Job job ? job.about().category() : null;
        return definition.name() + "\n" + Objects.requireNonNullElse(other, "");
    }

    /** A report's or a schedule's latest run may be anybody's, so a subscriber is not told of it. */
    private List<Overview> overviews(List<Key> keys) {
        Predicate<HistoryRecord> visible = catalog.history().records();
        Disclosure disclosure = catalog.history().disclosure();
        return backend.inspector().show(keys).stream()
                .map(overview -> overview.withLastRun(overview.lastRun().stream()
                        .filter(it -> visible.test(it.first()))
                        .map(it -> new StatusCount(disclosure.of(it.first()), it.count()))
                        .toList()))
                .toList();
    }
}
