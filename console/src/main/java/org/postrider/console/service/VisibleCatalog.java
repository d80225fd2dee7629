package org.postrider.console.service;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postrider.admin.Namesakes;
import org.postrider.config.Role;
import org.postrider.console.access.RateLimiter;
import org.postrider.console.http.Caller;
import org.postrider.console.http.Refusal;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Definition;
import org.postrider.model.definition.Folder;
import org.postrider.model.definition.FolderPath;
import org.postrider.model.definition.Folders;
import org.postrider.model.definition.Key;
import org.postrider.model.definition.Kind;
import org.postrider.model.definition.Report;
import org.postrider.model.definition.ReportPaths;
import org.postrider.model.definition.Subscription;
import org.postrider.model.schedule.Schedule;
import org.postrider.model.schedule.Timetable;
import org.postrider.model.text.Words;
import org.postrider.reports.runner.Permission;
import org.postrider.schema.Store;
import org.postrider.schema.sql.Texts;
import org.postrider.schema.value.MadeIn;
import org.postrider.schema.value.StoredCatalog;

/**
 * The definitions as one caller sees them. A subscriber's has only their own user and subscriptions, the reports that
 * they may view, schedules and calendars; so not even a hint in a message names anything else.
 */
public final class VisibleCatalog implements Catalog {
    private final Backend backend;
    private final Caller caller;
    private final StoredCatalog stored;
    private final RateLimiter subscribersRequests;
    private @Nullable Set<FolderPath> foldersInUse;
    private @Nullable VisibleHistory history;

    VisibleCatalog(Backend backend, Caller caller, StoredCatalog stored, RateLimiter subscribersRequests) {
        this.backend = backend;
        this.caller = caller;
        this.stored = stored;
        this.subscribersRequests = subscribersRequests;
    }

    @Override
    public Optional<Definition> find(Key key) {
        // Nothing says whose an unreadable definition is, so no subscriber is told of it.
        return isOperator() ? stored.find(key) : stored.findReadable(key).filter(this::isForSubscriber);
    }

    @Override
    public List<String> names(Kind kind) {
        return isOperator()
                ? stored.names(kind)
                : stored.names(kind).stream()
                        .filter(name -> find(new Key(kind, name)).isPresent())
                        .toList();
    }

    @Override
    public Map<String, String> aliases(Kind kind) {
        return isOperator() ? stored.aliases(kind) : Catalog.super.aliases(kind);
    }

    /** Rights come from all folders, whichever of them the caller sees. */
    @Override
    public Folders folders() {
        return stored.folders();
    }

    @Override
    public ReportPaths reportPaths() {
        return stored.reportPaths();
    }

    /** Finds a definition by its name or an alias. */
    public Definition named(Kind kind, String typed) {
        return find(new Key(kind, nameOf(kind, typed)))
                .orElseThrow(() -> Refusal.notFound(Words.unknown(kind.label(), typed, names(kind))));
    }

    /**
     * Tells whether the caller may see what is in a report. An operator runs the deliveries, and need not be among the
     * viewers.
     */
    public boolean mayView(String report) {
        return caller.is(Role.ADMIN)
                || stored.findReadable(new Key(Kind.REPORT, report))
                        .filter(it -> isViewer((Report) it))
                        .isPresent();
    }

    private boolean isViewer(Report report) {
        return stored.findUser(caller.name())
                .filter(user -> Permission.mayView(stored, user, report))
                .isPresent();
    }

    /** A subscriber sees a folder if they may view or publish something in it, or anywhere below it. */
    boolean sees(FolderPath folder) {
        return isOperator() || folder.isRoot() || foldersInUse().contains(folder) || mayPublish(folder);
    }

    private Set<FolderPath> foldersInUse() {
        if (foldersInUse == null) {
            foldersInUse = Stream.concat(
                            stored.all(Kind.REPORT).stream()
                                    .map(Report.class::cast)
                                    .filter(this::isViewer)
                                    .map(it -> it.listing().folder()),
                            stored.all(Kind.FOLDER).stream()
                                    .map(it -> ((Folder) it).path())
                                    .filter(this::mayPublish))
                    .distinct()
                    .flatMap(it -> it.upwards().stream())
                    .collect(toSet());
        }
        return foldersInUse;
    }

    /** Tells whether the caller may put reports into a folder. Unless a folder names publishers, only an admin may. */
    public boolean mayPublish(FolderPath folder) {
        return caller.is(Role.ADMIN) || Permission.mayPublish(stored, caller.user(), folder);
    }

    public ReportAccess access() {
        return new ReportAccess(this);
    }

    public VisibleHistory history() {
        if (history == null) {
            history = new VisibleHistory(this, new Namesakes(store(), caller.user()));
        }
        return history;
    }

    public boolean isFromConsole(Definition definition) {
        return stored.isMadeIn(MadeIn.CONSOLE, definition.key());
    }

    /** Returns a text that changes whenever the definition does, by which a form tells what it has shown. */
    public String versionOf(Definition definition) {
        return Texts.digest(backend.yaml().write(definition));
    }

    public boolean mayChange(Subscription subscription) {
        return isFromConsole(subscription)
                && (caller.is(Role.ADMIN) || subscription.owner().equals(caller.name()));
    }

    /** Returns the channels through which the caller may subscribe. */
    public List<String> channels() {
        return caller.is(Role.ADMIN)
                ? List.copyOf(backend.configuration().channels().keySet())
                : backend.settings().subscribers().channels();
    }

    /** Counts something that costs the installation work against a subscriber's allowance. */
    void spend() {
        if (!isOperator()) {
            subscribersRequests.check(caller.name());
            subscribersRequests.count(caller.name());
        }
    }

    /** Returns the timetable that the schedule would have if it were applied now. */
    Timetable timetable(Schedule schedule) {
        return new Timetable(schedule, businessDays(schedule), backend.now());
    }

    VisibleCatalog at(StoredCatalog newer) {
        return new VisibleCatalog(backend, caller, newer, subscribersRequests);
    }

    boolean isOperator() {
        return caller.is(Role.OPERATOR);
    }

    public Backend backend() {
        return backend;
    }

    Store store() {
        return backend.store();
    }

    public Caller caller() {
        return caller;
    }

    public StoredCatalog stored() {
        return stored;
    }

    private boolean isForSubscriber(Definition definition) {
        return switch (definition.kind()) {
            case USER -> definition.name().equals(caller.name());
            case CALENDAR, SCHEDULE -> true;
            case REPORT -> mayView(definition.name());
            case SUBSCRIPTION -> ((Subscription) definition).owner().equals(caller.name());
            case FOLDER -> sees(((Folder) definition).path());
            case JOB -> false;
        };
    }
}
