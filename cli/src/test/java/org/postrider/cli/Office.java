package org.postrider.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.postrider.cli.wiring.ProcessEnvironment;
import org.postrider.cli.wiring.Wiring;
import org.postrider.config.ListenAddress;
import org.postrider.console.Console;
import org.postrider.console.fixture.ConsoleAccess;
import org.postrider.console.fixture.Visitor;
import org.postrider.processor.fixture.Installation;
import org.postrider.processor.task.TaskContext;
import org.postrider.schema.Store;
import org.postrider.schema.fixture.StoreFixture;
import org.postrider.schema.fixture.StoreKind;
import org.postrider.testing.TestClock;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An installation of the whole program, used as an operator would: through the command line and SQL. */
final class Office extends Installation implements ConsoleAccess {
    record Result(int exit, String out, String err) {}

    private Wiring wiring;
    private Console console;

    /** With a null clock, it runs on the real ones. */
    Office(Path folder, StoreKind kind, TestClock clock) {
        super(folder, kind, clock);
    }

    @Override
    public Store store() {
        return wiring().store();
    }

    @Override
    public TaskContext taskContext() {
        return wiring().taskContext();
    }

    @Override
    protected void closeParts() {
        if (wiring != null) {
            wiring.close();
            wiring = null;
            console = null;
        }
    }

    /** The parts, as a daemon would have them. It also keeps the embedded database open between commands. */
    Wiring wiring() {
        if (wiring == null) {
            wiring = new Wiring(
                    surroundings(clock, OutputStream.nullOutputStream(), OutputStream.nullOutputStream()), config());
            wiring.awaitStore(StoreFixture.CONNECTIONS, new CountDownLatch(1));
        }
        return wiring;
    }

    /** Started on a free port when it is first asked for, and again after the configuration has changed. */
    @Override
    public Console console() {
        if (console == null) {
            try {
                console = wiring().console(new ListenAddress("127.0.0.1", 0), () -> true);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return console;
    }

    /** Somebody with a new token, made with these options, whose paths start at the API's root. */
    Visitor api(String user, String options) {
        return new Visitor("http://" + console().bound() + "/api/v1").withToken(token(user, options));
    }

    String token(String user, String options) {
        wiring();
        return run("token create test --user " + user + " " + options).strip();
    }

    static Result command(Clock clock, List<String> arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int exit = Main.run(surroundings(clock, out, err), arguments.toArray(String[]::new));
        return new Result(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** A command, with its words between spaces. */
    Result attempt(String line) {
        return attempt(List.of(line.split(" ", -1)));
    }

    Result attempt(List<String> words) {
        return command(
                clock,
                Stream.concat(words.stream(), Stream.of("--config", config().toString()))
                        .toList());
    }

    /** A command that must succeed; returns what it printed. */
    String run(String line) {
        Result result = attempt(line);
        assertThat(result.exit())
                .as("%s: %s%s", line, result.out(), result.err())
                .isZero();
        return result.out();
    }

    JsonNode json(String line) {
        return JsonMapper.shared().readTree(run(line + " --json"));
    }

    @Override
    public void apply(String definitions) {
        applied(definitions);
    }

    /** Returns what {@code apply} printed. */
    String applied(String definitions) {
        wiring();
        return run("apply " + write("definitions.yaml", definitions));
    }

    private static ProcessEnvironment surroundings(Clock clock, OutputStream out, OutputStream err) {
        return new ProcessEnvironment(Map.of("SUDO_USER", "dba"), out, err, onStop -> {}, clock);
    }
}
