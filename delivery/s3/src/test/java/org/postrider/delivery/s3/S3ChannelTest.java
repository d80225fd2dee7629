package org.postrider.delivery.s3;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.ProxySelector;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postrider.delivery.api.Authorities;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.delivery.api.Edition;
import org.postrider.delivery.api.FilePlace;
import org.postrider.delivery.api.Inbox;
import org.postrider.delivery.api.Outcome;
import org.postrider.delivery.api.Settings;
import org.postrider.delivery.testkit.ChannelContract;
import org.postrider.delivery.testkit.TestNotification;
import org.postrider.delivery.testkit.TestNotification.Crash;
import org.postrider.delivery.testkit.TestReport;
import org.postrider.testing.Ports;
import org.postrider.testing.TestBucket;
import org.postrider.testing.TestBucket.Answer;
import org.postrider.testing.TestCertificate;
import org.postrider.testing.TestMinio;
import org.postrider.testing.TestService.Arrival;
import org.postrider.testing.TestService.Effect;
import software.amazon.awssdk.identity.spi.AwsSessionCredentialsIdentity;

/** Runs the contract, and what is peculiar to S3, against one real MinIO. */
class S3ChannelTest extends ChannelContract {
    private static final byte[] TWO_PARTS = new byte[(5 << 20) + 1_000];

    private static TestMinio minio;

    private TestBucket bucket;
    private Channel channel;

    @BeforeAll
    static void startMinio(@TempDir Path folder) throws IOException {
        new Random(1).nextBytes(TWO_PARTS);
        minio = new TestMinio(folder);
    }

    @AfterAll
    static void stopMinio() {
        if (minio != null) {
            minio.close();
        }
    }

    @BeforeEach
    void makeBucket() throws IOException {
        bucket = new TestBucket(minio);
        channel = plugin().open(trusting());
    }

    @AfterEach
    void nothingIsLeftBehind() throws IOException {
        bucket.close();
        assertThat(bucket.openUploads()).isEmpty();
        assertThat(bucket.leftovers()).isEmpty();
    }

    @Override
    protected DeliveryPlugin plugin() {
        return new S3Plugin();
    }

    @Override
    protected Settings channel() {
        return Settings.empty()
                .with(S3Plugin.ENDPOINT, bucket.endpoint())
                .with(S3Plugin.BUCKET, bucket.name())
                .with(S3Plugin.REGION, TestMinio.REGION)
                .with(S3Plugin.ACCESS_KEY_ID, TestMinio.ACCESS_KEY)
                .with(S3Plugin.SECRET_ACCESS_KEY, TestMinio.SECRET_KEY);
    }

    @Override
    protected Optional<Settings> channelThatIsDown() {
        return Optional.of(channel().with(S3Plugin.ENDPOINT, "http://127.0.0.1:" + Ports.free()));
    }

    @Override
    protected List<byte[]> arrived() throws IOException {
        return bucket.arrivals().stream().map(Arrival::content).toList();
    }

    @Override
    protected boolean stagesReports() {
        return true;
    }

    @Override
    protected boolean usesGuard() {
        return true;
    }

    @Override
    protected boolean setThrottling(boolean isOn) {
        bucket.throttle(isOn ? Integer.MAX_VALUE : 0);
        return true;
    }

    @Nested
    class Writing {
        @Test
        void eachWriteModeMeansWhatItDoesForFiles() throws IOException {
            assertDelivered(sales("none", "first").attempt(channel));
            assertFailed(sales("none", "second").attempt(channel), "sales.csv exists already");
            TestNotification numbered = sales("autoIncrement", "third");
            assertDelivered(numbered.attempt(channel));
            assertDelivered(sales("overwrite", "").attempt(channel));

            assertThat(numbered.target()).isEqualTo("s3://" + bucket.name() + "/sales_1.csv");
            assertThat(writes()).containsExactly("sales.csv=first", "sales_1.csv=third", "sales.csv=");
        }

        @Test
        void aFreshQueryRewritesAFileThatHasArrivedOnlyIfThatMakesNoCopy() throws IOException {
            for (String mode : List.of("autoIncrement", "overwrite")) {
                TestNotification sales = sales(mode, mode);
                assertDelivered(sales.attempt(channel));
                sales.queryAgain(new TestReport("sales", "fresh"));
                assertDelivered(sales.attempt(channel));
                assertThat(Edition.isAnyOutdated(sales)).isEqualTo(mode.equals("autoIncrement"));
            }

            assertThat(writes()).containsExactly("sales.csv=autoIncrement", "sales.csv=overwrite", "sales.csv=fresh");
        }

        @Test
        void anyNameStaysOneNameUnderThePrefix() throws IOException {
            Settings delivery =
                    Settings.empty().with(FilePlace.PATH, "EU\\a+b %20//./").with(FilePlace.NAME, "../月次 #1&=~'");
            Channel prefixed = plugin().open(trusting().with(S3Plugin.PREFIX, "/out/"));

            assertDelivered(new TestNotification(delivery, new TestReport("sales", "x")).attempt(prefixed));

            assertThat(writes()).containsExactly("out/EU/a+b %20/.._月次 #1&=~'.csv=x");
        }

        @Test
        void aTakenNameStopsSeveralFilesBeforeTheFirst() throws IOException {
            put("stock.csv", "theirs");
            var both = new TestNotification(mode("none"), new TestReport("sales", "a"), new TestReport("stock", "b"));

            assertFailed(both.attempt(channel), "stock.csv exists already");
            assertThat(writes()).containsExactly("stock.csv=theirs");
        }

        @Test
        void aFileThatAppearsAtTheLastMomentIsKept() throws IOException {
            beforeFirstCompletion(() -> put("sales.csv", "theirs"));

            assertDelivered(sales("autoIncrement", "ours").attempt(channel));
            assertThat(writes()).containsExactly("sales.csv=theirs", "sales_1.csv=ours");
        }

        @Test
        void aLaterRunsFileThatAppearsAtTheLastMomentIsKept() throws IOException {
            put("sales.csv", "oldest");
            TestNotification late = sales("overwrite", "late");
            beforeFirstCompletion(() -> {
                put("sales.csv", "later run");
                late.overtake();
            });

            assertThat(late.attempt(channel)).isInstanceOf(Outcome.Skipped.class);
            assertThat(writes()).containsExactly("sales.csv=oldest", "sales.csv=later run");
        }

        @Test
        void aStoreThatIgnoresConditionsIsFoundOutAndUsedOnlyWithConsent() throws IOException {
            put("sales.csv", "theirs");
            bucket.trouble(request -> request.headers().containsKey("If-None-Match")
                    ? completeWithoutCondition(request)
                    : bucket.forward(request));
            Channel untested = plugin().open(channel());

            assertFailed(sales("autoIncrement", "refused").attempt(untested), "ignores If-None-Match");
            assertThatThrownBy(untested::probe).hasMessageContaining("conditionalWrites: false");
            assertDelivered(attempt(channel().with(S3Plugin.CONDITIONAL_WRITES, false)));
            assertThat(writes()).containsExactly("sales.csv=theirs", "sales_1.csv=x");
        }

        private Answer completeWithoutCondition(TestBucket.Request request) throws IOException {
            byte[] answer = minio.request("POST", request.uri().toString(), new String(request.body(), UTF_8))
                    .body();
            return new Answer(200, Map.of(), new String(answer, UTF_8));
        }
    }

    @Nested
    class Crashing {
        @ParameterizedTest
        @CsvSource({"autoIncrement,1", "autoIncrement,2", "none,2", "overwrite,1", "overwrite,2"})
        void aCrashAfterAnyCheckpointLeadsToOneCopy(String mode, int checkpoint) throws IOException {
            TestNotification notification = sales(mode, "x");
            crashAfterCheckpoint(notification, checkpoint);

            assertDelivered(notification.attempt(channel));
            assertThat(writes()).containsExactly("sales.csv=x");
        }

        @Test
        void thePartsOfAKilledAttemptAreRemovedByTheNext() throws IOException {
            var notification = new TestNotification(delivery(), new TestReport("sales", TWO_PARTS));
            notification.afterCheckpoint(() -> notification.beforeCheckpoint(S3ChannelTest::crash));
            assertThatThrownBy(() -> notification.attempt(channel)).isInstanceOf(Crash.class);
            assertThat(bucket.leftovers()).hasSize(1);

            assertDelivered(notification.attempt(channel));
            assertThat(arrived()).containsExactly(TWO_PARTS);
        }

        @ParameterizedTest
        @ValueSource(strings = {"autoIncrement", "none", "overwrite"})
        void aLostAnswerMakesNoSecondCopyEvenIfTheReaderHasTakenTheFirst(String mode) throws IOException {
            TestNotification notification = afterLostAnswer(mode);
            takeAway("sales.csv");

            assertFailed(notification.attempt(channel), "either its reader has taken it");
            assertThat(writes()).containsExactly("sales.csv=x");
        }

        @Test
        void anErrorAfterCompletingMakesNoSecondCopyEither() throws IOException {
            TestNotification notification = sales("autoIncrement", "x");
            var isDown = new AtomicBoolean();
            bucket.trouble(request -> {
                if (request.isCompletion()) {
                    bucket.forward(request);
                    isDown.set(true);
                }
                return isDown.get() ? Answer.error(500, "InternalError") : bucket.forward(request);
            });
            assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Retry.class);
            takeAway("sales.csv");

            bucket.trouble(bucket::forward);
            assertFailed(notification.attempt(channel), "either its reader has taken it");
            assertThat(writes()).containsExactly("sales.csv=x");
        }

        @Test
        void aStalledPredecessorThatCompletesFirstMakesTheOnlyCopy() throws IOException {
            TestNotification notification = sales("autoIncrement", "x");
            crashAfterCheckpoint(notification, 2);
            bucket.trouble(request -> {
                if (request.isCompletion()) {
                    bucket.forward(request);
                }
                return bucket.forward(request);
            });

            assertDelivered(notification.attempt(channel));
            assertThat(writes()).containsExactly("sales.csv=x");
        }

        @Test
        void whatAnInterruptedTrialLeavesIsRemovedByTheNextAttempt() throws IOException {
            Channel untested = plugin().open(channel());
            TestNotification notification = sales("autoIncrement", "x");
            bucket.trouble(request ->
                    request.method().equals("DELETE") ? Answer.error(500, "InternalError") : bucket.forward(request));
            assertThat(notification.attempt(untested)).isInstanceOf(Outcome.Retry.class);
            assertThat(bucket.leftovers()).hasSize(2);

            bucket.trouble(bucket::forward);
            assertDelivered(notification.attempt(untested));
        }

        @Test
        void aReadyUploadGivesWayToALaterRun() throws IOException {
            TestNotification notification = sales("overwrite", "late");
            crashAfterCheckpoint(notification, 2);
            notification.overtake();

            assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Skipped.class);
            assertThat(writes()).isEmpty();
        }

        @Test
        void anUploadThatSomebodyAbortedIsNotCalledDeliveredAndHoldsUpNoOtherFile() throws IOException {
            var both = new TestNotification(mode("none"), new TestReport("sales", "a"), new TestReport("stock", "b"));
            abortWhenReady(both);
            bucket.trouble(request -> request.isPart() ? Answer.error(429, "SlowDown") : bucket.forward(request));
            assertThat(both.attempt(channel)).isInstanceOf(Outcome.Throttled.class);

            bucket.trouble(bucket::forward);
            assertFailed(both.attempt(channel), "gone for s3://" + bucket.name() + "/sales.csv, so");
            assertThat(writes()).containsExactly("stock.csv=b");

            assertDelivered(both.attempt(channel));
            assertThat(writes()).containsExactly("stock.csv=b", "sales.csv=a");
        }

        @Test
        void yesterdaysFileIsStillReplacedAfterSomebodyAbortedTheUpload() throws IOException {
            put("sales.csv", "yesterday");
            TestNotification notification = sales("overwrite", "today");
            abortWhenReady(notification);

            assertDelivered(notification.attempt(channel));
            assertThat(writes()).containsExactly("sales.csv=yesterday", "sales.csv=today");
        }

        @ParameterizedTest
        @ValueSource(strings = {"AES256", "aws:kms"})
        void anEncryptedUploadIsResumedAndReplacesAnEncryptedFile(String kind) throws IOException {
            Channel encrypting = plugin().open(trusting().with(S3Plugin.ENCRYPTION, kind));
            minio.request(
                    "PUT",
                    "/" + bucket.name() + "?encryption=",
                    "<ServerSideEncryptionConfiguration><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>" + kind
                            + "</SSEAlgorithm>"
                            + (kind.equals("AES256")
                                    ? ""
                                    : "<KMSMasterKeyID>" + TestMinio.KMS_KEY + "</KMSMasterKeyID>")
                            + "</ApplyServerSideEncryptionByDefault></Rule></ServerSideEncryptionConfiguration>");
            put("sales.csv", "old");
            TestNotification notification = sales("overwrite", "new");
            crashAfterCheckpoint(notification, 2);

            assertDelivered(notification.attempt(encrypting));
            assertDelivered(sales("overwrite", "newer").attempt(encrypting));
            assertThat(writes()).containsExactly("sales.csv=old", "sales.csv=new", "sales.csv=newer");
        }

        /** The store refuses tomorrow's signatures, so this also shows that a wrong clock is made up for. */
        @Test
        void aFileThatIsStillThereIsRecognisedDaysLater() throws IOException {
            assertDelivered(afterLostAnswer("autoIncrement").attempt(tomorrow()));
            assertThat(writes()).containsExactly("sales.csv=x");
        }

        private void abortWhenReady(TestNotification notification) throws IOException {
            crashAfterCheckpoint(notification, 2);
            minio.request("DELETE", bucket.openUploads().get(0), "");
        }

        private void takeAway(String key) throws IOException {
            minio.request("DELETE", "/" + bucket.name() + "/" + key, "");
        }

        private Channel tomorrow() {
            return new S3Channel(trusting(), Clock.offset(Clock.systemUTC(), Duration.ofDays(1)));
        }

        private TestNotification afterLostAnswer(String mode) {
            TestNotification notification = sales(mode, "x");
            bucket.answerOnlyIf(effect -> effect != Effect.ARRIVAL);
            assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Retry.class);
            assertThat(notification.guard().isInDoubt()).isTrue();
            bucket.answerOnlyIf(effect -> true);
            return notification;
        }

        private void crashAfterCheckpoint(TestNotification notification, int number) {
            var checkpoints = new AtomicInteger();
            notification.afterCheckpoint(() -> {
                if (checkpoints.incrementAndGet() == number) {
                    crash();
                }
            });
            assertThatThrownBy(() -> notification.attempt(channel)).isInstanceOf(Crash.class);
        }
    }

    @Nested
    class Errors {
        @Test
        void slowDownUsesNoRetry() throws IOException {
            TestNotification notification = sales("autoIncrement", "x");
            bucket.throttle(1);
            assertThat(notification.attempt(channel))
                    .isInstanceOfSatisfying(
                            Outcome.Throttled.class,
                            it -> assertThat(it.after()).contains(Duration.ofSeconds(1)));

            bucket.trouble(request -> request.isCompletion() ? Answer.error(503, "SlowDown") : bucket.forward(request));
            assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Throttled.class);

            bucket.trouble(bucket::forward);
            assertDelivered(notification.attempt(channel));
            assertThat(writes()).containsExactly("sales.csv=x");
        }

        @Test
        void aBareSlowDownForAHeadUsesNoRetryEither() {
            bucket.trouble(request -> Answer.error(503, "SlowDown"));
            assertThat(attempt(trusting())).isInstanceOf(Outcome.Throttled.class);
        }

        @ParameterizedTest
        @ValueSource(
                strings = {"<Error><Code>InternalError</Code></Error>", "  ", "<CompleteMultipartUploadResult><Ke"})
        void a200WithoutItsResultIsNoDelivery(String body) throws IOException {
            TestNotification notification = sales("autoIncrement", "x");
            bucket.trouble(
                    request -> request.isCompletion() ? new Answer(200, Map.of(), body) : bucket.forward(request));
            assertThat(notification.attempt(channel)).isInstanceOf(Outcome.Retry.class);

            bucket.trouble(bucket::forward);
            assertDelivered(notification.attempt(channel));
            assertThat(writes()).containsExactly("sales.csv=x");
        }

        @Test
        void aPartThatIsDamagedOnTheWayIsSentAgain() throws IOException {
            var parts = new AtomicInteger();
            bucket.trouble(request -> {
                if (request.isPart() && parts.incrementAndGet() == 2) {
                    request.body()[0]++;
                }
                return bucket.forward(request);
            });

            assertDelivered(new TestNotification(delivery(), new TestReport("sales", TWO_PARTS)).attempt(channel));
            assertThat(parts).hasValue(3);
            assertThat(arrived()).containsExactly(TWO_PARTS);
        }

        @Test
        void aConflictWithAnotherRequestStartsTheUploadAnew() throws IOException {
            var completions = new AtomicInteger();
            bucket.trouble(request -> request.isCompletion() && completions.incrementAndGet() == 1
                    ? Answer.error(409, "ConditionalRequestConflict")
                    : bucket.forward(request));

            assertDelivered(attempt(trusting()));
            assertThat(writes()).containsExactly("sales.csv=x");
        }

        @Test
        void aRefusedCompletionLeavesNoParts() {
            bucket.trouble(
                    request -> request.isCompletion() ? Answer.error(403, "AccessDenied") : bucket.forward(request));
            assertFailed(attempt(trusting()), "needs s3:PutObject");
        }

        @Test
        void aKeyThatMayNotSeeTheFileThatItReplacesLeavesNoParts() throws IOException {
            put("sales.csv", "old");
            bucket.trouble(
                    request -> request.method().equals("HEAD") ? Answer.error(403, "") : bucket.forward(request));

            assertFailed(sales("overwrite", "new").attempt(channel), "needs s3:GetObject");
            assertDelivered(new TestNotification(mode("none"), new TestReport("stock", "x")).attempt(channel));
        }

        @Test
        void aWrongSettingFailsAtOnceAndIsNamed() {
            assertFailed(attempt(trusting().with(S3Plugin.REGION, "us-west-1")), "set region: " + TestMinio.REGION);
            assertFailed(attempt(trusting().with(S3Plugin.BUCKET, "missing")), "check bucket");
            assertFailed(attempt(trusting().with(S3Plugin.ACCESS_KEY_ID, "nobody")), "check accessKeyId");
            assertFailed(attempt(trusting().with(S3Plugin.SECRET_ACCESS_KEY, "wrong")), "check secretAccessKey");
        }

        @Test
        void aRedirectToAnotherRegionNamesIt() {
            bucket.trouble(request -> new Answer(301, Map.of("x-amz-bucket-region", "ap-south-1"), ""));
            assertFailed(attempt(trusting()), "set region: ap-south-1");
        }

        @Test
        void aTokenThatTheStoreRepeatsIsNotShown() {
            bucket.trouble(request -> new Answer(
                    400, Map.of(), "<Error><Code>ExpiredToken</Code><Message>hunter2 is old</Message></Error>"));
            assertFailed(
                    attempt(trusting().with(S3Plugin.SESSION_TOKEN, "hunter2")), "(*** is old); renew accessKeyId");
        }
    }

    @Nested
    class Access {
        @Test
        void theManualsPolicyIsEnoughForASessionAndAllowsNothingElsewhere() throws IOException {
            Settings limited = allowedOnly(manualsJson(1)).with(S3Plugin.CONDITIONAL_WRITES, true);

            assertThat(plugin().open(limited).probe()).isPresent();
            assertDelivered(attempt(limited));
            assertDelivered(attempt(limited));
            assertFailed(attempt(limited.with(S3Plugin.PREFIX, "other")), "AccessDenied");
            assertThat(writes()).containsExactly("postrider/sales.csv=x", "postrider/sales_1.csv=x");
        }

        @ParameterizedTest
        @ValueSource(strings = {"Enabled", "Suspended"})
        void theManualsFurtherStatementIsEnoughToTestAStore(String versioning) throws IOException {
            minio.request(
                    "PUT",
                    "/" + bucket.name() + "?versioning=",
                    "<VersioningConfiguration><Status>" + versioning + "</Status></VersioningConfiguration>");
            String statements = "\"Statement\": [";
            Settings limited = allowedOnly(manualsJson(1).replace(statements, statements + manualsJson(2) + ","));

            assertThat(plugin().open(limited).probe().orElseThrow()).contains("honours conditional writes");
            assertDelivered(attempt(limited));
            assertThat(writes()).containsExactly("postrider/sales.csv=x");
        }

        @Test
        void aTestFileThatCannotBeDeletedIsNamedAndDoesNotStopTheReplay() throws IOException {
            Settings limited = allowedOnly(manualsJson(1));
            TestNotification notification = sales("autoIncrement", "x");

            Outcome refused = notification.attempt(plugin().open(limited));
            String left = bucket.leftovers().get(0);
            assertFailed(refused, left + " cannot be deleted");
            assertFailed(refused, "set conditionalWrites: true");

            assertDelivered(notification.attempt(plugin().open(limited.with(S3Plugin.CONDITIONAL_WRITES, true))));
            deleteForGood(left);
        }

        @Test
        void httpsNeedsACertificateThatIsTrustedAndNamesTheHost(@TempDir Path folder) throws Exception {
            TestCertificate certificate = TestCertificate.in(folder);
            try (TestMinio secure = TestMinio.withTls(folder, certificate)) {
                secure.request("PUT", "/reports.eu", "");
                Settings untrusting =
                        channel().with(S3Plugin.ENDPOINT, secure.endpoint()).with(S3Plugin.BUCKET, "reports.eu");
                Settings trusted = untrusting.with(Authorities.CA_FILE, certificate.certificate());

                assertThat(attempt(untrusting).message()).contains("name its issuer with caFile");
                assertThat(attempt(trusted.with(S3Plugin.ENDPOINT, "https://127.0.0.1:" + secure.port()))
                                .message())
                        .contains("certificate is not trusted");
                assertDelivered(new TestNotification(delivery(), new TestReport("sales", TWO_PARTS))
                        .attempt(plugin().open(trusted)));
                assertThat(secure.request("GET", "/reports.eu/sales.csv", "").body())
                        .isEqualTo(TWO_PARTS);
            }
        }

        @Test
        void theMediaTypeIsSignedAsAwsAsks() throws IOException {
            List<String> signatures = new CopyOnWriteArrayList<>();
            bucket.trouble(request -> {
                if (request.headers().containsKey("Content-Type")) {
                    signatures.add(request.headers().getFirst("Authorization"));
                }
                return bucket.forward(request);
            });

            assertDelivered(attempt(trusting()));
            assertThat(signatures).isNotEmpty().allMatch(it -> it.contains("content-type;"));
        }

        @Test
        void aBucketCanBeNamedInTheHost() throws IOException {
            ProxySelector usual = ProxySelector.getDefault();
            // The front stands in for a proxy, so that no name is looked up.
            ProxySelector.setDefault(ProxySelector.of(bucket.address()));
            try {
                assertDelivered(attempt(trusting()
                        .with(S3Plugin.ENDPOINT, "http://" + TestMinio.DOMAIN)
                        .with(S3Plugin.ADDRESSING, "virtualHost")));
            } finally {
                ProxySelector.setDefault(usual);
            }
            assertThat(writes()).containsExactly("sales.csv=x");
        }

        @Test
        void theStoreEncryptsAsItIsAsked() throws IOException {
            assertDelivered(attempt(channel().with(S3Plugin.ENCRYPTION, "AES256")));
            assertDelivered(attempt(channel().with(S3Plugin.KMS_KEY_ID, TestMinio.KMS_KEY)));

            assertThat(header("sales.csv", "x-amz-server-side-encryption")).isEqualTo("AES256");
            assertThat(header("sales_1.csv", "x-amz-server-side-encryption-aws-kms-key-id"))
                    .endsWith(TestMinio.KMS_KEY);
        }

        @ParameterizedTest
        @NullSource
        @ValueSource(strings = "AES256")
        void aStoreThatDoesNotConfirmThatEncryptionGetsNoFile(String confirmed) throws IOException {
            bucket.trouble(request -> {
                Answer answer = bucket.forward(request);
                answer.headers().compute("x-amz-server-side-encryption", (name, asked) -> confirmed);
                return answer;
            });

            assertFailed(attempt(trusting().with(S3Plugin.KMS_KEY_ID, TestMinio.KMS_KEY)), "does not confirm");
            assertThat(writes()).isEmpty();
        }

        private String manualsJson(int number) throws IOException {
            return Files.readString(Path.of("../../docs/s3.md"))
                    .split("```json", -1)[number]
                    .split("```", -1)[0]
                    .strip()
                    .replace("example-reports", bucket.name());
        }

        private Settings allowedOnly(String policy) throws IOException {
            AwsSessionCredentialsIdentity session = minio.session(policy);
            return channel()
                    .with(S3Plugin.PREFIX, "postrider")
                    .with(S3Plugin.ACCESS_KEY_ID, session.accessKeyId())
                    .with(S3Plugin.SECRET_ACCESS_KEY, session.secretAccessKey())
                    .with(S3Plugin.SESSION_TOKEN, session.sessionToken());
        }
    }

    @Nested
    class Watching {
        @Test
        void aFolderHasOnlyItsOwnWantedFilesOnAllItsPages() throws IOException {
            for (String key :
                    List.of("", "a%2Bb%20%25.csv", "b.txt", "c.csv", "d.csv", "old/e.csv", ".postrider-1.tmp")) {
                put("feeds/in/" + key, key.isEmpty() ? "" : "abc");
            }
            put("feeds/inner.csv", "abc");
            var pages = new AtomicInteger();
            bucket.trouble(request -> {
                pages.incrementAndGet();
                byte[] page =
                        minio.request("GET", request.uri() + "&max-keys=2", "").body();
                return new Answer(200, Map.of(), new String(page, UTF_8));
            });
            Inbox inbox = plugin().open(trusting().with(S3Plugin.PREFIX, "feeds"))
                    .inbox()
                    .orElseThrow();

            assertThat(inbox.list("in", name -> !name.endsWith(".txt")))
                    .allMatch(file -> file.size() == 3)
                    .extracting(Inbox.Entry::name)
                    .containsExactly("a+b %.csv", "c.csv", "d.csv");
            assertThat(pages).hasValueGreaterThan(2);
            assertThat(inbox.locate("in", "a+b %.csv")).isEqualTo("s3://" + bucket.name() + "/feeds/in/a+b %.csv");
            deleteForGood("feeds/in/.postrider-1.tmp");
        }

        @Test
        void aBucketThatCannotBeReadIsNeverTakenForEmpty() throws IOException {
            Inbox missing = plugin().open(trusting().with(S3Plugin.BUCKET, "missing"))
                    .inbox()
                    .orElseThrow();
            Inbox inbox = channel.inbox().orElseThrow();
            assertThat(inbox.list("in", name -> true)).isEmpty();

            assertThatThrownBy(() -> missing.list("", name -> true)).hasMessageContaining("NoSuchBucket");
            assertThatThrownBy(() -> inbox.list("../in", name -> true)).hasMessageContaining("take .. out");
            bucket.trouble(request -> new Answer(200, Map.of(), "<html>Sign in</html>"));
            assertThatThrownBy(() -> inbox.list("", name -> true)).hasMessageContaining("check that endpoint");
        }
    }

    /** Returns a channel that makes no trial, so that each request and checkpoint is its report's. */
    private Settings trusting() {
        return channel().with(S3Plugin.CONDITIONAL_WRITES, true);
    }

    private Outcome attempt(Settings settings) {
        return sales("autoIncrement", "x").attempt(plugin().open(settings));
    }

    private void beforeFirstCompletion(TestReport.Interruption interruption) {
        var done = new AtomicBoolean();
        bucket.trouble(request -> {
            if (request.isCompletion() && !done.getAndSet(true)) {
                interruption.happen();
            }
            return bucket.forward(request);
        });
    }

    private void put(String key, String content) throws IOException {
        minio.request("PUT", "/" + bucket.name() + "/" + key, content);
    }

    private void deleteForGood(String key) throws IOException {
        minio.request("DELETE", "/" + bucket.name() + "/" + key + "?versionId=" + header(key, "x-amz-version-id"), "");
    }

    private String header(String key, String name) throws IOException {
        return minio.request("HEAD", "/" + bucket.name() + "/" + key, "")
                .headers()
                .firstValue(name)
                .orElseThrow();
    }

    private List<String> writes() throws IOException {
        return bucket.arrivals().stream()
                .map(it -> it.key() + "=" + new String(it.content(), UTF_8))
                .toList();
    }

    private static TestNotification sales(String mode, String content) {
        return new TestNotification(mode(mode), new TestReport("sales", content));
    }

    private static Settings mode(String mode) {
        return Settings.empty().with(FilePlace.WRITE_MODE, mode);
    }

    private static void crash() {
        throw new Crash();
    }

    private static void assertDelivered(Outcome outcome) {
        assertThat(outcome).isInstanceOf(Outcome.Delivered.class);
    }

    private static void assertFailed(Outcome outcome, String words) {
        assertThat(outcome).isInstanceOf(Outcome.Failed.class);
        assertThat(outcome.message()).contains(words);
    }
}
