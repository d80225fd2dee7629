package org.postrider.delivery.s3;

import static java.util.function.Predicate.not;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.postrider.delivery.api.FilePlace;
import org.postrider.delivery.api.Mistake;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;

/** Finds the mistakes in a channel's settings that need no request. */
final class ChannelChecks {
    /** The S3 User Guide, "General purpose bucket naming rules", with the letters and length of the oldest buckets. */
    private static final Pattern BUCKET = Pattern.compile("[A-Za-z0-9][\\w.-]{2,254}");

    private static final Pattern HOST_LABELS = Pattern.compile("([a-z0-9]([a-z0-9-]*[a-z0-9])?\\.)+");
    private static final Pattern IP_ADDRESS = Pattern.compile("[\\d.]+|\\[.*");
    private static final Pattern AWS_REGION = Pattern.compile("[a-z]+(-[a-z]+)+-\\d+");
    private static final Pattern OTHER_REGION = Pattern.compile("[\\w.-]+");
    private static final Pattern ONE_WORD = Pattern.compile("\\p{Graph}+");

    private final Settings channel;
    private final List<Mistake> mistakes = new ArrayList<>();

    private ChannelChecks(Settings channel) {
        this.channel = channel;
    }

    static List<Mistake> of(Settings channel) {
        var checks = new ChannelChecks(channel);
        checks.checkAddress();
        checks.checkHeaders();
        return checks.mistakes;
    }

    private void checkAddress() {
        String bucket = channel.get(S3Plugin.BUCKET);
        Optional<String> endpoint = channel.find(S3Plugin.ENDPOINT);
        Optional<String> region = channel.find(S3Plugin.REGION);
        require(
                BUCKET.matcher(bucket).matches(),
                S3Plugin.BUCKET,
                "bucket \"" + bucket + "\" is not a bucket's name; give the name alone, and put folders into prefix");
        require(
                !FilePlace.segments(channel.get(S3Plugin.PREFIX)).contains(".."),
                S3Plugin.PREFIX,
                "prefix must not hold ..");
        require(
                !channel.get(S3Plugin.PREFIX).contains("://"),
                S3Plugin.PREFIX,
                "prefix is an address; give only the folders that follow the bucket's name, such as reports/daily");
        require(
                endpoint.isPresent() || region.isPresent(),
                S3Plugin.REGION,
                "set region to the bucket's, such as eu-west-2; for a store other than AWS, set endpoint");
        region.ifPresent(it -> require(
                (endpoint.isPresent() ? OTHER_REGION : AWS_REGION).matcher(it).matches(),
                S3Plugin.REGION,
                "region \"" + it + "\" is not a region's code, such as eu-west-2"));
        Optional<String> host = endpoint.flatMap(ChannelChecks::hostOf);
        // The value is not repeated, since it may hold a password.
        require(
                endpoint.isEmpty() || host.isPresent(),
                S3Plugin.ENDPOINT,
                "endpoint must be the store's address alone, such as https://minio.example.com:9000, without"
                        + " bucket or login");
        require(
                host.filter(it -> it.startsWith(bucket + ".s3") && it.contains(".amazonaws."))
                        .isEmpty(),
                S3Plugin.ENDPOINT,
                "endpoint begins with the bucket's name; take that out, or leave endpoint out and set region");
        if (channel.find(S3Plugin.ADDRESSING).equals(Optional.of("virtualHost"))) {
            require(
                    HOST_LABELS.matcher(bucket + ".").matches()
                            && host.filter(IP_ADDRESS.asMatchPredicate()).isEmpty(),
                    S3Plugin.ADDRESSING,
                    "this bucket and endpoint do not make a host's name; set addressing: path");
        }
    }

    private void checkHeaders() {
        for (Setting<String> setting : List.of(
                S3Plugin.ACCESS_KEY_ID, S3Plugin.SECRET_ACCESS_KEY, S3Plugin.SESSION_TOKEN, S3Plugin.KMS_KEY_ID)) {
            // Other stores take any password as a secret key, and it is never sent.
            Predicate<String> fits =
                    setting.equals(S3Plugin.SECRET_ACCESS_KEY) ? not(String::isBlank) : ONE_WORD.asMatchPredicate();
            require(
                    channel.find(setting).stream().allMatch(fits),
                    setting,
                    setting + " is empty, or holds a space, a line break or a special character; copy it again");
        }
        require(
                channel.find(S3Plugin.KMS_KEY_ID).isEmpty()
                        || !channel.find(S3Plugin.ENCRYPTION).equals(Optional.of("AES256")),
                S3Plugin.KMS_KEY_ID,
                "serverSideEncryption: AES256 uses no kmsKeyId; leave one of them out");
    }

    private void require(boolean holds, Setting<?> setting, String message) {
        if (!holds) {
            mistakes.add(new Mistake(setting, message));
        }
    }

    private static Optional<String> hostOf(String endpoint) {
        try {
            var uri = new URI(endpoint);
            return endpoint.matches("https?://[^/@?#]+/?") && uri.getPort() <= 65_535
                    ? Optional.ofNullable(uri.getHost())
                    : Optional.empty();
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }
}
