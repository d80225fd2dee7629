package org.postrider.delivery.vfs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.testkit.TestNotification;
import org.postrider.delivery.testkit.TestReport;

class FileChannelTest {
    private static final Settings SALES = Settings.empty();

    @TempDir
    Path root;

    @AutoClose
    private Channel channel;

    @BeforeEach
    void open() {
        channel = new FilePlugin().open(Settings.empty().with(FilePlugin.ROOT, root.toString()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sales 2027/01 10:14? | a\\b/ | a/b/Sales 2027_01 10_14_.csv
            100%25 #1 月次       | /x%2f | x%2f/100%25 #1 月次.csv
            sales.CSV            | .     | sales.CSV
            ../up                | nul   | _nul/.._up.csv
            """)
    void anyTextBecomesOnePlainFileUnderTheRoot(String name, String path, String written) throws IOException {
        var notification = notification(SALES.with(FilePlugin.NAME, name).with(FilePlugin.PATH, path));

        assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Delivered.class);
        assertThat(files()).containsExactly(entry(written, "new"));
        assertThat(notification.target()).isEqualTo(root.resolve(written).toString());
    }

    @Test
    void eachWriteModeTreatsAnExistingFileItsOwnWay() throws IOException {
        Files.writeString(root.resolve("sales.csv"), "old and longer");

        assertThat(notification(mode("none")).attempt(channel)).isInstanceOf(Outcome.Failed.class);
        notification(SALES).attempt(channel);
        assertThat(files()).containsExactly(entry("sales.csv", "old and longer"), entry("sales_1.csv", "new"));

        notification(mode("overwrite")).attempt(channel);
        assertThat(files()).containsExactly(entry("sales.csv", "new"), entry("sales_1.csv", "new"));
    }

    @Test
    void twoRunsThatChooseTheSameNameEachGetTheirOwn() throws IOException {
        var slow = notification(SALES);
        var rival = new ArrayDeque<>(List.of(new TestNotification(SALES, new TestReport("sales", "rival"))));
        slow.afterCheckpoint(() -> Optional.ofNullable(rival.poll()).ifPresent(it -> it.attempt(channel)));

        slow.attempt(channel);

        assertThat(files()).containsExactly(entry("sales.csv", "rival"), entry("sales_1.csv", "new"));
    }

    @ParameterizedTest
    @CsvSource({"none", "overwrite", "autoIncrement"})
    void aCrashAtAnyStepLeavesOneWholeFileAndNothingElse(String mode) throws IOException {
        var notification = notification(mode(mode));
        notification.beforeCheckpoint(FileChannelTest::crash);
        assertThatThrownBy(() -> notification.attempt(channel)).isInstanceOf(TestNotification.Crash.class);
        notification.afterCheckpoint(FileChannelTest::crash);
        assertThatThrownBy(() -> notification.attempt(channel)).isInstanceOf(TestNotification.Crash.class);
        assertThat(root.resolve("sales.csv")).doesNotExist();

        assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Delivered.class);
        // The outcome was lost, so the attempt is made again.
        assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Delivered.class);

        assertThat(files()).containsExactly(entry("sales.csv", "new"));
    }

    @Test
    void aCrashBetweenLinkAndUnlinkMakesNoSecondFile() throws IOException {
        var notification = notification(SALES);
        notification.afterCheckpoint(FileChannelTest::crash);
        assertThatThrownBy(() -> notification.attempt(channel)).isInstanceOf(TestNotification.Crash.class);
        Files.createLink(
                root.resolve("sales.csv"), root.resolve(notification.userData().get("temporary.0")));

        notification.attempt(channel);

        assertThat(files()).containsExactly(entry("sales.csv", "new"));
    }

    @Test
    void aFailureIsNotMistakenForADeliveryByTheReplay() throws IOException {
        Files.createDirectory(root.resolve("sales.csv"));
        var notification = notification(mode("overwrite"));
        assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Failed.class);

        Files.delete(root.resolve("sales.csv"));
        notification.attempt(channel);

        assertThat(files()).containsExactly(entry("sales.csv", "new"));
    }

    @Test
    void anOlderRetryLeavesANewerFileAlone() throws IOException {
        Files.writeString(root.resolve("sales.csv"), "newer");
        var notification = notification(mode("overwrite"));
        notification.overtake();

        assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Skipped.class);
        assertThat(files()).containsExactly(entry("sales.csv", "newer"));
    }

    @Test
    void nothingLeadsOutOfTheRoot(@TempDir Path outside) throws IOException {
        Files.createSymbolicLink(root.resolve("link"), outside);

        assertThat(new FilePlugin().checkDelivery(SALES.with(FilePlugin.PATH, "a/../../b")))
                .hasSize(1);
        assertThat(notification(SALES.with(FilePlugin.PATH, "link/deeper")).attempt(channel))
                .isInstanceOf(Outcome.Failed.class);
        assertThat(outside).isEmptyDirectory();
    }

    @Test
    void aMissingRootIsWaitedForAndNotCreated() throws IOException {
        Files.delete(root);

        assertThat(notification(SALES).attempt(channel))
                .isInstanceOfSatisfying(
                        Outcome.Retry.class,
                        retry -> assertThat(retry.message()).endsWith("create it, or mount it"));
        assertThat(root).doesNotExist();
    }

    private static Settings mode(String mode) {
        return SALES.with(FilePlugin.WRITE_MODE, mode);
    }

    private static TestNotification notification(Settings settings) {
        return new TestNotification(settings, new TestReport("sales", "new"));
    }

    private Map<String, String> files() throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(root)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(root.relativize(file).toString(), Files.readString(file));
            }
        }
        return files;
    }

    private static void crash() {
        throw new TestNotification.Crash();
    }
}
