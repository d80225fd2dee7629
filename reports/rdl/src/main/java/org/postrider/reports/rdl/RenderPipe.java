package org.postrider.reports.rdl;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.Column;
import org.postrider.reports.api.Query;
import org.postrider.reports.api.ReportException;

/** The line between a render process and its parent. Both run the same classes, so messages are serialized objects. */
final class RenderPipe {
    sealed interface Message extends Serializable {}

    /** The parent begins with this, and from then on only answers. {@code spent} counts against the report's timeout. */
    record Start(RenderOrder order, RenderGoal<?> goal, Duration spent) implements Message {}

    /** It is answered with a {@link Page} or a {@link Failure}, and so is {@link NextPage}. */
    record Ask(Query query) implements Message {}

    record NextPage() implements Message {}

    record Page(List<Column> columns, List<@Nullable Object[]> rows, boolean isLast) implements Message {}

    /** It is answered with itself or a {@link Failure}. */
    record Commit() implements Message {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Output(byte[] bytes) implements Message {}

    /** This or a {@link Failure} ends the rendering, and the process can then take the next. */
    record Result(Object value) implements Message {}

    record Failure(ReportException reason) implements Message {
        Failure {
            reason = reason.withoutCause();
        }
    }

    /** The process at the other end has ended. */
    static final class Closed extends RuntimeException {
        private Closed(IOException cause) {
            super(cause);
        }
    }

    private final ObjectOutputStream out;
    private final ObjectInputStream in;

    /** Waits until the other end has been made too. */
    RenderPipe(InputStream from, OutputStream to) {
        try {
            out = new ObjectOutputStream(new BufferedOutputStream(to, 1 << 16));
            out.flush();
            in = new ObjectInputStream(new BufferedInputStream(from, 1 << 16));
        } catch (IOException e) {
            throw new Closed(e);
        }
    }

    void send(Message message) {
        try {
            // Without this, both ends would hold on to every object that has passed.
            out.reset();
            out.writeObject(message);
            out.flush();
        } catch (NotSerializableException e) {
            throw new IllegalStateException("a message holds a value that cannot be sent", e);
        } catch (IOException e) {
            throw new Closed(e);
        }
    }

    Message receive() {
        try {
            return (Message) in.readObject();
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("the two processes run different versions", e);
        } catch (IOException e) {
            throw new Closed(e);
        }
    }
}
