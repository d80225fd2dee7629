package org.postrider.delivery.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.postrider.delivery.api.FileNames;
import org.postrider.delivery.api.Notification;
import org.postrider.delivery.api.Rendering;
import org.postrider.delivery.api.ReportFile;
import tools.jackson.databind.json.JsonMapper;

/**
 * One request of a notification.
 *
 * @param key the same in every attempt
 * @param fileName null for a notice
 */
record Post(String key, @Nullable String fileName, Rendering body) {
    static List<Post> of(Notification notification) throws IOException {
        List<Post> posts = new ArrayList<>();
        List<Map<String, Object>> described = new ArrayList<>();
        for (ReportFile file : notification.files()) {
            String name =
                    FileNames.withExtension(file.baseName(WebhookPlugin.NAME, notification.files()), file.extension());
            Rendering content = notification.render(file);
            posts.add(new Post(notification.id() + "-" + (posts.size() + 1), name, content));
            described.add(new TreeMap<>(Map.of("report", file.reportName(), "name", name, "size", content.size())));
        }
        if (notification.settings().get(WebhookPlugin.SEND).equals("report")) {
            return posts;
        }
        return List.of(new Post(
                notification.id(),
                null,
                new Notice(JsonMapper.shared()
                        .writeValueAsString(new TreeMap<>(Map.of(
                                "id", notification.id(),
                                "subscription", notification.subscription(),
                                "owner", notification.owner().name(),
                                "due", DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(notification.due()),
                                "files", described))))));
    }

    private record Notice(String json) implements Rendering {
        @Override
        public String extension() {
            return "json";
        }

        @Override
        public String mediaType() {
            return "application/json";
        }

        @Override
        public long size() {
            return json.getBytes(UTF_8).length;
        }

        @Override
        public InputStream open() {
            return new ByteArrayInputStream(json.getBytes(UTF_8));
        }
    }
}
