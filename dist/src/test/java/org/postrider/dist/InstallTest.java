package org.postrider.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postrider.cli.Commands;
import org.postrider.testing.Programs;

@Tag("long")
class InstallTest {
    @Test
    void theDebInstallsRunsAsTheServiceAccountAndUpgradesWithoutLosingAnything(@TempDir Path scratch) throws Exception {
        installRunAndUpgrade("postrider_%s_all.deb", scratch);
    }

    @Test
    void soDoesTheArchive(@TempDir Path scratch) throws Exception {
        installRunAndUpgrade("postrider-%s.tar.gz", scratch);
    }

    private static void installRunAndUpgrade(String name, Path scratch) throws Exception {
        assumeTrue(
                new ProcessBuilder("sh", "-c", "command -v dpkg && unshare -m true")
                                .start()
                                .waitFor()
                        == 0,
                "This test needs dpkg, and the right to make a mount namespace");
        Path file = Path.of("target", name.formatted(System.getProperty("postrider.version")))
                .toAbsolutePath();

        String said = Programs.run(
                Path.of("src/test/sh"),
                "unshare",
                "-m",
                "./try-install",
                file.toString(),
                scratch.toString(),
                System.getProperty("java.home"));

        assertThat(said)
                .containsSubsequence(
                        "systemctl enable --now",
                        "The scheduled reports have arrived",
                        "commands in the manual: "
                                + Commands.described().getSubcommands().size(),
                        "bac completes to backfill",
                        "run this with sudo -u postrider",
                        "the report belongs to postrider",
                        "type=\"password\"",
                        "/opt/postrider/etc/alerts.yml",
                        "your configuration and data are as they were",
                        "own lines kept: 1",
                        "often");
    }
}
