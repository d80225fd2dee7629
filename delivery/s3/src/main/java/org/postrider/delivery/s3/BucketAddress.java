package org.postrider.delivery.s3;

import static java.util.stream.Collectors.joining;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.postrider.delivery.api.FilePlace;
import org.postrider.delivery.api.Settings;
import software.amazon.awssdk.utils.http.SdkHttpUtils;

/**
 * Says where a channel's bucket is, and which of its keys are the channel's.
 *
 * @param url the bucket's own, without a slash at its end
 * @param prefix empty, or folders with a slash after each
 */
record BucketAddress(String name, String url, String region, String prefix, boolean isAws) {
    /** Stores that have no regions expect this one in a signature. */
    private static final String DEFAULT_REGION = "us-east-1";

    /** The S3 User Guide, "Virtual hosting of general purpose buckets": a name with a dot fits no certificate. */
    private static final Pattern FITS_A_HOST = Pattern.compile("[a-z0-9-]{3,63}");

    /** Another store can have a name under amazonaws.com too: that of its machine, or of its load balancer. */
    private static final Pattern AWS_HOST = Pattern.compile(
            "(.+\\.)?s3(-[a-z0-9-]+)?(\\.dualstack)?(\\.[a-z-]+-\\d+)?(\\.vpce)?\\.amazonaws\\.com(\\.cn)?");

    static BucketAddress of(Settings channel) {
        String name = channel.get(S3Plugin.BUCKET);
        String region = channel.find(S3Plugin.REGION).orElse(DEFAULT_REGION);
        URI endpoint = URI.create(channel.find(S3Plugin.ENDPOINT)
                .orElse("https://s3." + region + ".amazonaws.com" + (region.startsWith("cn-") ? ".cn" : "")));
        boolean isAws = AWS_HOST.matcher(endpoint.getHost()).matches();
        boolean isVirtual = channel.find(S3Plugin.ADDRESSING)
                .map("virtualHost"::equals)
                .orElse(isAws && FITS_A_HOST.matcher(name).matches());
        String url = endpoint.getScheme() + "://"
                + (isVirtual ? name + "." + endpoint.getAuthority() : endpoint.getAuthority() + "/" + name);
        return new BucketAddress(name, url, region, joined(FilePlace.segments(channel.get(S3Plugin.PREFIX))), isAws);
    }

    /** Returns the key of a file under the prefix; for an empty name, what the keys in that folder begin with. */
    String key(List<String> folders, String file) {
        return prefix + joined(folders) + file;
    }

    /** Returns a key as people and the AWS command line write it. */
    String describe(String key) {
        return "s3://" + name + "/" + key;
    }

    /** Returns the address of a request about a key, or about the bucket if the key is empty. */
    URI uri(String key, Map<String, String> query) {
        String parameters = new TreeMap<>(query)
                .entrySet().stream()
                        .map(it -> it.getKey() + "=" + SdkHttpUtils.urlEncode(it.getValue()))
                        .collect(joining("&"));
        return URI.create(
                url + "/" + SdkHttpUtils.urlEncodeIgnoreSlashes(key) + (query.isEmpty() ? "" : "?" + parameters));
    }

    private static String joined(List<String> folders) {
        return folders.stream().map(folder -> folder + "/").collect(joining());
    }
}
