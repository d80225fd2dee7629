package org.postrider.delivery.vfs;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.postrider.delivery.api.Channel;
import org.postrider.delivery.api.DeliveryPlugin;
import org.postrider.delivery.api.Mistake;
import org.postrider.delivery.api.Setting;
import org.postrider.delivery.api.Settings;

/** Channels of {@code type: file}. */
public final class FilePlugin implements DeliveryPlugin {
    static final Setting<String> ROOT = Setting.text("root").required();

    static final Setting<String> PATH = Setting.text("path").orElse("");
    static final Setting<String> NAME = Setting.text("name");
    static final Setting<String> EXTENSION = Setting.text("extension");
    static final Setting<String> WRITE_MODE =
            Setting.choice("writeMode", "none", "overwrite", "autoIncrement").orElse("autoIncrement");

    @Override
    public String type() {
        return "file";
    }

    @Override
    public List<Setting<?>> channelSettings() {
        return List.of(ROOT);
    }

    @Override
    public List<Setting<?>> deliverySettings() {
        return List.of(PATH, NAME, EXTENSION, WRITE_MODE);
    }

    @Override
    public List<Mistake> checkChannel(Settings channel) {
        String root = channel.get(ROOT);
        boolean isLocal = !root.isBlank() && !root.matches("(?s)(?!file:///)([a-zA-Z][\\w+]*:|\\\\\\\\).*|.*\\x00.*");
        return isLocal
                ? List.of()
                : List.of(new Mistake(
                        ROOT, "root must be a folder on this machine, such as /srv/reports or a mounted share"));
    }

    @Override
    public List<Mistake> checkDelivery(Settings delivery) {
        return FilePlace.check(delivery);
    }

    @Override
    public Optional<Settings> divertInto(Path folder, Settings channel) {
        return Optional.of(Settings.empty().with(ROOT, folder.toString()));
    }

    @Override
    public Channel open(Settings channel) {
        return new FileChannel(new LocalRoot(channel.folder()
                .resolve(channel.get(ROOT).replaceFirst("^file://", ""))
                .normalize()));
    }
}
