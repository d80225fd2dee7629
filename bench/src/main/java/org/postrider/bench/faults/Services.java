package org.postrider.bench.faults;

import static org.postrider.bench.faults.Destination.Guarantee.AT_LEAST_ONCE;
import static org.postrider.bench.faults.Destination.Guarantee.ONCE;
import static org.postrider.bench.faults.Destination.Guarantee.ONCE_UNLESS_FROZEN;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.postrider.bench.faults.Service.Parts;
import org.postrider.testing.StandInSlack;
import org.postrider.testing.StandInTeams;
import org.postrider.testing.TestBucket;
import org.postrider.testing.TestMinio;
import org.postrider.testing.graph.StandInLibrary;
import org.postrider.testing.graph.StandInMailbox;

/** Runs a server for each type of channel that delivers over HTTP, and states what the manual promises of that type. */
final class Services implements AutoCloseable {
    static final String SLACK = "slack";
    static final String GRAPH_MAIL = "graph-mail";
    static final String SHAREPOINT = "sharepoint";
    static final String S3 = "s3";

    private final WebhookReceiver webhook = new WebhookReceiver();
    private final StandInTeams teams = new StandInTeams();
    private final StandInSlack slack = new StandInSlack();
    private final StandInMailbox mailbox = new StandInMailbox();
    private final StandInLibrary library = new StandInLibrary();
    private final TestMinio minio;
    private final TestBucket bucket;

    Services(Path scratch) throws IOException {
        minio = new TestMinio(scratch.resolve("minio"));
        bucket = new TestBucket(minio);
    }

    List<Service> all() {
        return List.of(
                new Service("webhook", AT_LEAST_ONCE, Form.FILE, Parts.NONE, webhook),
                new Service("teams", AT_LEAST_ONCE, Form.CARD, Parts.NONE, teams),
                new Service(SLACK, ONCE_UNLESS_FROZEN, Form.FILE, Parts.NONE, slack),
                new Service(GRAPH_MAIL, ONCE, Form.MAIL, Parts.REMOVED, mailbox),
                new Service(SHAREPOINT, ONCE, Form.FILE, Parts.LEFT_TO_EXPIRE, library),
                new Service(S3, ONCE, Form.FILE, Parts.REMOVED, bucket));
    }

    @Override
    public void close() {
        webhook.close();
        teams.close();
        slack.close();
        mailbox.close();
        library.close();
        bucket.close();
        minio.close();
    }
}
