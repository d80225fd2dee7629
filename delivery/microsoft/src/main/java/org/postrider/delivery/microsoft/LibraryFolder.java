package org.postrider.delivery.microsoft;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.postrider.delivery.api.Rendering;
import org.postrider.delivery.http.Body;
import org.postrider.delivery.http.Request;
import tools.jackson.databind.JsonNode;

/**
 * One folder of a library, as one attempt uses it. It relies on two things that Graph's reference does not state, and
 * its users report: an upload makes missing folders, and a small one honours If-Match as an upload session does.
 */
final class LibraryFolder {
    /**
     * A larger file goes in an upload session, which can sit out a pause. Older editions of
     * graph/api/driveitem-put-content give this as the limit of one request, and newer ones 250 MB.
     */
    private static final int LARGEST_AT_ONCE = 4_000_000;

    private static final String CONFLICT = "@microsoft.graph.conflictBehavior";
    private static final String FIELDS = "?$select=id,name,eTag";

    private final Calls calls;
    private final String drive;
    private final List<String> folders;

    /** A file or a folder. Its id outlasts a rename or a move, and its eTag changes with every change. */
    record Item(String id, String name, String eTag) {
        static Item of(JsonNode json) throws IOException {
            return new Item(Graph.text(json, "id"), Graph.text(json, "name"), Graph.text(json, "eTag"));
        }
    }

    LibraryFolder(Calls calls, String driveId, List<String> folders) {
        this.calls = calls;
        drive = "/drives/" + driveId;
        this.folders = folders;
    }

    Optional<Item> named(String name) throws IOException {
        return find(resource(name));
    }

    /** Looks in the whole library. */
    Optional<Item> withId(String id) throws IOException {
        return find(drive + "/items/" + id);
    }

    /**
     * Uploads a file, which appears only when it is whole. Its size is not compared afterwards, because SharePoint
     * rewrites Office files.
     *
     * @param replaced the version that it replaces; empty if the name must be free
     * @param last makes the request by which the file appears
     * @throws GraphException that {@linkplain GraphException#isConflict is a conflict} if that is no longer so
     */
    Item upload(String name, Rendering content, Optional<Item> replaced, UploadSession.Sender last) throws IOException {
        String behavior = replaced.isPresent() ? "replace" : "fail";
        UnaryOperator<Request> conditional = request ->
                replaced.map(it -> request.with("If-Match", it.eTag())).orElse(request);
        Body body = Body.of(content).as(UploadSession.BYTES);
        if (body.size() <= LARGEST_AT_ONCE) {
            Request put = calls.request("PUT", resource(name) + ":/content?" + CONFLICT + "=" + behavior, body);
            return Item.of(last.send(conditional.apply(put)));
        }
        JsonNode session = calls.make(conditional.apply(calls.request(
                "POST",
                resource(name) + ":/createUploadSession",
                Body.json(Map.of("item", Map.of(CONFLICT, behavior))))));
        return Item.of(new UploadSession(calls, session).upload(body, last));
    }

    /** Fails with a conflict if the name is taken, or the item has changed. */
    void rename(Item item, String name) throws IOException {
        String resource = drive + "/items/" + item.id() + "?" + CONFLICT + "=fail";
        calls.commit(calls.request("PATCH", resource, Body.json(Map.of("name", name)))
                .with("If-Match", item.eTag()));
    }

    void delete(String name) throws IOException {
        calls.delete(resource(name));
    }

    void tidyAway(String name) {
        calls.tidyAway(resource(name));
    }

    private Optional<Item> find(String resource) throws IOException {
        Optional<JsonNode> found = calls.find(resource + FIELDS);
        return found.isPresent() ? Optional.of(Item.of(found.get())) : Optional.empty();
    }

    private String resource(String name) {
        return drive + "/root:"
                + Graph.encodedPath(folders.stream().map(it -> "/" + it).collect(joining()) + "/" + name);
    }
}
