package org.postrider.reports.rdl.scope;

import java.util.concurrent.atomic.AtomicLong;
import org.postrider.reports.api.ReportException;

/**
 * One rendering's share of the heap. Any row can depend on any other, so a report is held whole; this refuses one that
 * is too large before it takes the process down.
 */
public final class MemoryBudget implements AutoCloseable {
    private static final long STEP = 1 << 20;

    private final AtomicLong takenByAll;
    private final long most;
    private long used;
    private long taken;

    /** All renderings that share a counter may together hold {@code most} bytes. */
    public MemoryBudget(AtomicLong takenByAll, long most) {
        this.takenByAll = takenByAll;
        this.most = most;
    }

    public void take(long bytes) {
        used += bytes;
        if (used <= taken) {
            return;
        }
        long more = used - taken + STEP;
        taken += more;
        if (takenByAll.addAndGet(more) > most) {
            throw new RenderFailure(
                    taken > most
                            ? ReportException.permanent(
                                    "the report needs more than " + most / STEP
                                            + " MB of memory, which is all that RDL reports may take of this heap; select fewer rows, or raise -Xmx",
                                    null)
                            : ReportException.temporary("other reports hold the memory that this one needs", null));
        }
    }

    @Override
    public void close() {
        takenByAll.addAndGet(-taken);
    }
}
