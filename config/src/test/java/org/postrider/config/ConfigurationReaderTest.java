package org.postrider.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.config.yaml.MistakesException;
import org.postrider.model.settings.ChannelSettings;
import org.postrider.model.settings.ProcessorSettings;
import org.postrider.model.settings.RetryPolicy;
import org.postrider.model.text.Value;

class ConfigurationReaderTest {
    @TempDir
    Path folder;

    private final Map<String, String> environment = new HashMap<>(Map.of("HOME", "/home/ana"));

    @Test
    void anEmptyFileGivesTheDefaults() throws IOException {
        Configuration configuration = read("# nothing yet\n");

        assertThat(configuration.database().get()).isEmpty();
        assertThat(configuration.stateDir()).hasToString("/home/ana/.local/state/postrider");
        assertThat(configuration.processor())
                .isEqualTo(new ProcessorSettings(
                        Duration.ofSeconds(2), true, true, 8, 8, null, Duration.ofSeconds(30), Duration.ofMinutes(10)));
    }

    @Test
    void secretsComeFromVariablesAndFilesAndPathsStartAtTheFile() throws IOException {
        environment.put("DB", "p$1${env:HOME}");
        Files.writeString(folder.resolve("secret"), "00530\r\n");

        Configuration configuration = read("""
                stateDir: state
                database: {url: "jdbc:mysql://db/postrider", password: "${env:DB}"}
                channels:
                  mail: {type: Mail, password: "${file:secret}", maxRetries: 5, secondsBeforeRetry: 900}
                """);

        assertThat(configuration.stateDir()).isEqualTo(folder.resolve("state"));
        assertThat(configuration.database().get().orElseThrow().password().reveal())
                .isEqualTo("p$1${env:HOME}");
        ChannelSettings mail = configuration.channels().get("mail").get();
        assertThat(mail.settings()).containsExactly(entry("password", Value.of("00530")));
        assertThat(mail.retries()).isEqualTo(new RetryPolicy(5, Duration.ofMinutes(15)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ab${c!d", "${env:HOME}", "${", "${}"})
    void aDoubledDollarIsAlwaysAPlainOne(String password) throws IOException {
        Configuration configuration =
                read("database: {url: 'jdbc:mysql://db/p', password: '" + password.replace("${", "$${") + "'}");

        assertThat(configuration.database().get().orElseThrow().password().reveal())
                .isEqualTo(password);
    }

    @Test
    void aSecretOutOfReachStopsOnlyThoseWhoNeedIt() throws IOException {
        Configuration configuration = read("""
                channels:
                  mail: {type: mail, password: "${env:SMTP}"}
                """);

        assertThat(configuration.channelTypes()).containsEntry("mail", "mail");
        assertThatThrownBy(configuration.channels().get("mail")::get)
                .hasMessageEndingWith("postrider.yaml:2:3: mail: the environment variable SMTP is not set");
    }

    @Test
    void allMistakesAreLocatedAndNoneShowsASecret() {
        environment.put("OOPS", "hunter2");

        var thrown = catchThrowableOfType(MistakesException.class, () -> read("""
                database: {url: "mysql://root:hunter2@db/postrider", password: hunt,hunter2}
                processor:
                  workers: ${env:OOPS}
                  polingInterval: 1s
                  lease: 10ms
                channels:
                  mail: {type: mail, hots: smtp}
                """));

        assertThat(thrown.mistakes()).extracting(it -> it.place().line()).containsExactly(1, 1, 3, 4, 5, 7);
        assertThat(thrown)
                .hasMessageContainingAll("try pollingInterval", "at least 1s", "try host", "\"${env:OOPS}\" is not")
                .hasMessageNotContaining("hunter2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"*hunter2", "!hunter2", "@hunter2", "\"hunter2", "\"\\hunter2\"", "a: hunter2"})
    void aPasswordThatBreaksTheYamlIsNotRepeated(String password) {
        assertThatThrownBy(() -> read("database:\n  url: jdbc:mysql://db/p\n  password: " + password + "\n"))
                .hasMessageContaining("postrider.yaml:3:")
                .hasMessageContaining("quote")
                .hasMessageNotContaining("unter2");
    }

    private Configuration read(String yaml) throws IOException {
        return new ConfigurationReader(environment, plugins -> new FewRules())
                .read(Files.writeString(folder.resolve("postrider.yaml"), yaml));
    }
}
