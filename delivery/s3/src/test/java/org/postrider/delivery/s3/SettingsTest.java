package org.postrider.delivery.s3;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postrider.delivery.api.Mistake;
import org.postrider.delivery.api.Settings;

/** None of these tests makes a request. */
class SettingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            reports | eu-west-2 | | | https://reports.s3.eu-west-2.amazonaws.com
            reports | cn-north-1 | | | https://reports.s3.cn-north-1.amazonaws.com.cn
            reports.eu | eu-west-2 | | | https://s3.eu-west-2.amazonaws.com/reports.eu
            reports | eu-west-2 | | path | https://s3.eu-west-2.amazonaws.com/reports
            reports | | https://s3.example.com:9000/ | | https://s3.example.com:9000/reports
            reports | auto | https://s3.example.com | virtualHost | https://reports.s3.example.com
            reports | | https://s3-fips.us-east-1.amazonaws.com | | https://reports.s3-fips.us-east-1.amazonaws.com
            logs | | https://s3.dualstack.us-east-1.amazonaws.com | | https://logs.s3.dualstack.us-east-1.amazonaws.com
            reports | | https://s3-1.us-east-1.elb.amazonaws.com | | https://s3-1.us-east-1.elb.amazonaws.com/reports
            """)
    void aBucketIsAddressedAsItsStoreExpects(
            String bucket, String region, String endpoint, String addressing, String url) {
        Settings channel = channel(bucket, region, endpoint, addressing);
        assertThat(new S3Plugin().checkChannel(channel)).isEmpty();
        assertThat(BucketAddress.of(channel).url()).isEqualTo(url);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s3://reports/in | eu-west-2 | | | put folders into prefix
            reports | | | | set region
            reports | EU (London) | | | not a region's code
            reports | | s3.example.com | | the store's address alone
            reports | | https://s3.example.com/reports | | the store's address alone
            reports | | https://me:hunter2@s3.example.com | | the store's address alone
            reports | eu-west-2 | https://reports.s3.amazonaws.com | | begins with the bucket's name
            reports | | http://127.0.0.1:9000 | virtualHost | set addressing: path
            """)
    void aMistakeNamesItsCure(String bucket, String region, String endpoint, String addressing, String cure) {
        assertThat(new S3Plugin().checkChannel(channel(bucket, region, endpoint, addressing)))
                .singleElement()
                .extracting(Mistake::message)
                .asString()
                .contains(cure)
                .doesNotContain("hunter2");
    }

    @Test
    void anAddressIsNotTakenForFolders() {
        Settings channel = channel("reports", "eu-west-2", null, null).with(S3Plugin.PREFIX, "s3://reports/daily");
        assertThat(new S3Plugin().checkChannel(channel))
                .singleElement()
                .extracting(Mistake::message)
                .asString()
                .startsWith("prefix is an address");
    }

    @Test
    void aTokenThatWasPastedOnTwoLinesIsAMistakeThatDoesNotRepeatIt() {
        Settings channel = channel("reports", "eu-west-2", null, null).with(S3Plugin.SESSION_TOKEN, "hunter2\nmore");
        assertThat(new S3Plugin().checkChannel(channel))
                .singleElement()
                .extracting(Mistake::message)
                .asString()
                .startsWith("sessionToken")
                .doesNotContain("hunter2");
    }

    @Test
    void partsGrowSoThatNoFileNeedsMoreThanTenThousand() {
        assertThat(LongStream.of(0, 5 << 20, (5 << 20) + 1, 100L << 30).mapToObj(Parts::count))
                .containsExactly(1, 1, 2, 10_000);
    }

    private static Settings channel(String bucket, String region, String endpoint, String addressing) {
        Map<String, Object> values =
                new HashMap<>(Map.of("bucket", bucket, "accessKeyId", "id", "secretAccessKey", "secret"));
        values.put("region", region);
        values.put("endpoint", endpoint);
        values.put("addressing", addressing);
        values.values().removeIf(Objects::isNull);
        return new Settings(Path.of(""), values, Set.of());
    }
}
