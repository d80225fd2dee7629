package org.postrider.importer;

import java.util.List;
import java.util.stream.Stream;
import org.postrider.reports.rdl.parse.Element;

/**
 * The formats of the old server.
 *
 * @param isKnown false if RSReportServer.config was not given, so that they can only be taken for the stock ones
 * @param embedded the names of those that become a mail's body
 */
public record Renderers(boolean isKnown, List<Renderer> all, List<String> embedded) {
    private static final String PAGE = "HTML4.0";

    public static final Renderers UNKNOWN = new Renderers(false, List.of(), List.of("MHTML", PAGE));

    static Renderers of(Element configuration) {
        List<String> embedded = configuration
                .find("Extensions/Delivery/Extension/Configuration/RSEmailDPConfiguration/EmbeddedRenderFormats")
                .map(list -> Stream.concat(
                                Stream.of(PAGE),
                                list.children().stream().map(it -> it.text().strip()))
                        .toList())
                .orElse(UNKNOWN.embedded());
        return new Renderers(
                true,
                configuration.all("Extensions/Render/Extension").stream()
                        .map(Renderer::of)
                        .toList(),
                embedded);
    }

    public Renderer named(String name) {
        return all.stream()
                .filter(it -> it.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseGet(() -> Renderer.stock(name));
    }

    public boolean isEmbedded(String name) {
        return embedded.stream().anyMatch(name::equalsIgnoreCase);
    }
}
