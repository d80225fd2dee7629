package org.postrider.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.queue.value.HistoryRecord;
import org.postrider.queue.value.Status;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.testing.RawPrinter;
import org.postrider.testing.TestClock;

/** Plugins that are built as docs/plugins.md says, and dropped into the plugins folder. */
class PluginsTest {
    private static final String TROUBLE = """
            import java.util.List;
            import org.postrider.delivery.api.Channel;
            import org.postrider.delivery.api.DeliveryPlugin;
            import org.postrider.delivery.api.Destination;
            import org.postrider.delivery.api.Mistake;
            import org.postrider.delivery.api.Notification;
            import org.postrider.delivery.api.Outcome;
            import org.postrider.delivery.api.ReportFile;
            import org.postrider.delivery.api.Setting;
            import org.postrider.delivery.api.Settings;

            public class Trouble implements DeliveryPlugin, Channel {
                static final Setting<String> IN = Setting.text("throwIn").orElse("");

                public String type() { return "trouble"; }
                public List<Setting<?>> channelSettings() { return List.of(IN); }
                public List<Setting<?>> deliverySettings() { return List.of(IN); }
                public List<Mistake> checkChannel(Settings channel) { return pass(channel, "check", List.of()); }
                public Channel open(Settings channel) { return pass(channel, "open", this); }

                public Destination destination(Settings delivery, List<ReportFile> files) {
                    return pass(delivery, "destination", new Destination("there", List.of()));
                }

                public Outcome deliver(Notification notification) {
                    ClassLoader seen = Thread.currentThread().getContextClassLoader();
                    return pass(notification.settings(), "deliver", new Outcome.Delivered(
                            seen.getName() + " sees slf4j: " + (seen.getResource("org/slf4j/Logger.class") != null)));
                }

                static <T> T pass(Settings settings, String step, T answer) {
                    if (settings.get(IN).equals(step)) throw new NoClassDefFoundError("com/acme/Lost");
                    return answer;
                }
            }
            """;

    @AutoClose
    private Office office;

    @BeforeEach
    void open(@TempDir Path folder) {
        office = new Office(folder, StoreKind.EMBEDDED, new TestClock("2027-01-04T07:00:00Z"));
    }

    @Test
    void theExampleIsBuiltAgainstTheApiAloneAndThenCheckedTriedAndUsed() throws Exception {
        Path example = Path.of("../etc/printer-plugin/src/main");
        build(
                "printer.jar",
                example.resolve("java/org/postrider/example/PrinterPlugin.java"),
                example.resolve("resources"));
        office.write("plugins/damaged.jar", "not a jar");
        try (var printer = new RawPrinter()) {
            office.configure("channels", "{paper: {type: printer, host: 127.0.0.1, port: " + printer.port() + "}}");
            Path wrong = office.write(
                    "wrong.yaml",
                    Office.SALES
                            + "subscriptions: {daily: {report: sales, owner: ana, deliver: {via: paper, copies: 0}}}");

            assertThat(office.attempt("check " + wrong).err())
                    .contains("wrong.yaml:5:", "copies must be from 1 to 20, not 0");
            assertThat(office.run("doctor")).contains("answers on port " + printer.port());

            office.subscribe("daily: deliver: {via: paper, format: pdf, copies: 2}");
            office.fire("daily");
            office.process();

            assertThat(office.last().message()).isEqualTo("the printer took 2 jobs");
            assertThat(printer.jobs())
                    .hasSize(2)
                    .allSatisfy(job -> assertThat(job).startsWith("%PDF".getBytes(UTF_8)));
        }
    }

    @Test
    void aPluginSeesOnlyItsOwnLibrariesAndWhereverItThrowsItHarmsOnlyItsOwnDelivery() throws Exception {
        office.write("services/META-INF/services/" + DeliveryPlugin.class.getName(), "Trouble");
        build("acme/trouble.jar", office.write("Trouble.java", TROUBLE), office.folder.resolve("services"));
        office.configure("channels", "{odd: {type: trouble}, shut: {type: trouble, throwIn: open}}");
        office.subscribe(
                "daily: deliver: [{via: shut}, {via: odd, throwIn: destination}, {via: odd, throwIn: deliver}, {via: odd}]");
        office.fire("daily");
        office.process();

        assertThat(office.history())
                .extracting(HistoryRecord::status, HistoryRecord::message)
                .containsExactly(
                        tuple(
                                Status.FAILED,
                                "the plugin acme threw in open: java.lang.NoClassDefFoundError: com/acme/Lost"),
                        tuple(
                                Status.FAILED,
                                "the plugin acme threw in destination: java.lang.NoClassDefFoundError: com/acme/Lost"),
                        tuple(
                                Status.RETRYING,
                                "the plugin threw java.lang.NoClassDefFoundError: com/acme/Lost; retry 1 of 3 at 2027-01-04T07:15:00Z"),
                        tuple(Status.DELIVERED, "acme sees slf4j: false"));

        office.configure("channels", "{odd: {type: trouble, throwIn: check}}");
        assertThat(office.attempt("status").err()).contains("postrider.yaml:", "the plugin acme threw in checkChannel");
    }

    @Test
    void aPluginThatDoesNotLoadStopsOnlyWhatNeedsItsChannel() {
        office.write("plugins/printer.jar", "cut off");
        office.configure("channels", "{paper: {type: printer, host: printer.example.com}}");
        office.configure("alerts", "{via: paper}");

        assertThat(office.attempt("pause all").exit()).isZero();
        assertThat(office.attempt("processor --drain").err())
                .contains("no plugin offers the type \"printer\"", "printer.jar is left out");
    }

    private void build(String jar, Path source, Path resources) throws Exception {
        String api = Path.of(DeliveryPlugin.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
        String classes = office.folder.resolve("classes").toString();
        Path target = office.folder.resolve("plugins").resolve(jar);
        Files.createDirectories(target.getParent());
        run("javac", "-cp", api, "-d", classes, source.toString());
        run("jar", "cf", target.toString(), "-C", classes, ".", "-C", resources.toString(), ".");
    }

    private static void run(String tool, String... arguments) {
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
