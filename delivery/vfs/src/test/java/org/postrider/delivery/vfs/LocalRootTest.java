package org.postrider.delivery.vfs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.postrider.delivery.api.Settings;

class LocalRootTest extends OnEachRoot {
    @Override
    protected Settings channel() {
        return Settings.empty().with(FilePlugin.ROOT, root.toString());
    }

    @Override
    protected Optional<Settings> channelThatIsDown() {
        return Optional.of(Settings.empty().with(FilePlugin.ROOT, root + "/not-mounted"));
    }

    @Test
    void aCrashBetweenLinkAndUnlinkMakesNoSecondFile() throws IOException {
        assertALinkedFileIsRecognised();
    }

    @Test
    void manyNumberedFilesCostFewQuestions() throws IOException {
        for (int files : new int[] {0, 1, 16, 17, 33, 100_000}) {
            var questions = new AtomicInteger();
            assertThat(FreeNumbers.first(number -> questions.incrementAndGet() > 0 && number < files))
                    .isEqualTo(files);
            assertThat(questions).hasValueLessThan(50);
        }
    }
}
