package org.postrider.processor.channel;

import java.io.IOException;
import java.time.ZonedDateTime;
import org.postrider.delivery.api.Inbox;
import org.postrider.jobs.JobChannels;
import org.postrider.model.definition.Job;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;

/** Lends this machine's channels to jobs. */
public record ChannelsForJobs(ConfiguredChannels channels) implements JobChannels {
    @Override
    public void tell(Job.Mail mail, String subject, String body, ZonedDateTime time) throws IOException {
        Notice.send(channels.get(mail.via()), mail.settings(), subject, body, time);
    }

    @Override
    public boolean allowsRetry(String channel) {
        return channels.get(channel).retries().maxNumberOfRetries() > 0;
    }

    @Override
    public Inbox inbox(String channel) {
        return channels.get(channel)
                .plugin()
                .inbox()
                .orElseThrow(() -> new InvalidValueException("channel " + Words.quote(channel)
                        + (channels.isSandbox()
                                ? " has no stand-in to watch in this sandbox; give the sandbox a folder"
                                : " holds no files to watch; name a channel of the type file or s3")));
    }
}
