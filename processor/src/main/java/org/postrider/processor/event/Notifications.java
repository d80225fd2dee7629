package org.postrider.processor.event;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.postrider.delivery.api.Destination;
import org.postrider.delivery.api.ReportFile;
import org.postrider.model.definition.Catalog;
import org.postrider.model.definition.Delivery;
import org.postrider.model.definition.Format;
import org.postrider.model.definition.Subscription;
import org.postrider.model.placeholder.Facts;
import org.postrider.model.placeholder.ParameterValues;
import org.postrider.model.placeholder.Template;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Value;
import org.postrider.processor.channel.ConfiguredChannels;
import org.postrider.processor.channel.OpenChannel;
import org.postrider.reports.api.FileType;
import org.postrider.schema.table.NewRecord;
import org.postrider.schema.table.Origin;
import org.postrider.schema.table.Plan;
import org.postrider.schema.table.Run;
import org.postrider.schema.table.Subject;

/** Makes a run's notifications: one for each of its subscription's destinations. */
public final class Notifications {
    private final ConfiguredChannels channels;
    private final Function<Format, FileType> fileTypes;

    public Notifications(ConfiguredChannels channels, Function<Format, FileType> fileTypes) {
        this.channels = channels;
        this.fileTypes = fileTypes;
    }

    public List<NewRecord> of(
            Subscription subscription, Catalog catalog, Run run, Origin origin, ParameterValues values) {
        Facts facts = Facts.of(subscription, catalog, origin.due().toInstant()).with(values.typed());
        boolean sharesRows =
                subscription.deliver().stream().map(Delivery::format).distinct().count() > 1;
        String dataSource = catalog.report(subscription.report()).source().dataSources().stream()
                .findFirst()
                .orElse(null);
        List<NewRecord> records = new ArrayList<>();
        for (Delivery delivery : subscription.deliver()) {
            Map<String, Value> settings = new LinkedHashMap<>();
            delivery.settings().forEach((key, value) -> settings.put(key, Template.fill(value, facts)));
            var plan = new Plan(Plan.Work.DELIVER, values.texts(), delivery.format(), settings, sharesRows);
            Optional<Destination> destination = foresee(delivery.via(), subscription.report(), plan);
            records.add(new NewRecord.Queued(
                    origin,
                    Subject.of(subscription),
                    run,
                    plan,
                    subscription.key().kind().label() + " " + subscription.name(),
                    dataSource,
                    delivery.via(),
                    destination.map(Destination::target).orElse(null),
                    destination.map(Destination::recipients).orElse(List.of())));
        }
        return records;
    }

    /**
     * Where a notification goes.
     *
     * @throws InvalidValueException if this machine lacks the channel, or the plan does not suit it
     */
    public Destination destination(String channelName, String report, Plan plan) {
        OpenChannel channel = channels.get(channelName);
        var file = new ReportFile(report, fileTypes.apply(plan.format()).extension());
        return channel.plugin().destination(channel.binder().apply(plan.settings()), List.of(file));
    }

    private Optional<Destination> foresee(String channel, String report, Plan plan) {
        try {
            return Optional.of(destination(channel, report, plan));
        } catch (RuntimeException | LinkageError leftToTheAttempt) {
            // The node that makes the attempt may have the channel. If not, it meets this again and records it.
            return Optional.empty();
        }
    }
}
