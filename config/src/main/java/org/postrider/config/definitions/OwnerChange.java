package org.postrider.config.definitions;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postrider.config.yaml.Location;
import org.postrider.config.yaml.MistakesException;
import org.postrider.config.yaml.Node;
import org.postrider.config.yaml.Problems;
import org.postrider.config.yaml.TextFile;
import org.postrider.model.definition.Kind;

/**
 * Hands a user's subscriptions to another in the definition files. Only the names are replaced, so comments, layout
 * and encoding stay as they are.
 *
 * @param subscriptions by the file that defines them
 * @param edited each such file's new bytes
 */
public record OwnerChange(Map<Path, List<String>> subscriptions, Map<Path, byte[]> edited) {
    /**
     * Works out the change, and writes nothing.
     *
     * @param paths of files that have been read without a mistake
     * @throws MistakesException if a name is written in a way that cannot be replaced safely
     */
    public static OwnerChange plan(List<Path> paths, String from, String to) throws IOException {
        var problems = new Problems();
        Map<Path, List<String>> names = new LinkedHashMap<>();
        Map<Path, byte[]> edited = new LinkedHashMap<>();
        for (Path file : DefinitionPaths.expand(paths, problems)) {
            List<Node> owned = Node.parse(file.toString(), TextFile.read(file), problems).stream()
                    .flatMap(root -> root.entries().stream())
                    .filter(section -> section.name().equalsIgnoreCase(Kind.SUBSCRIPTION.plural()))
                    .flatMap(section -> section.entries().stream())
                    .filter(subscription -> subscription.at("owner").text().equals(from))
                    .toList();
            if (!owned.isEmpty()) {
                names.put(file, owned.stream().map(Node::name).toList());
                List<Location> places = owned.stream()
                        .map(it -> it.at("owner").place())
                        .distinct()
                        .sorted(Comparator.reverseOrder())
                        .toList();
                edited.put(file, TextFile.edited(file, text -> replace(text, places, from, to)));
            }
        }
        problems.throwIfAnyMistake();
        return new OwnerChange(names, edited);
    }

    /** Replaces from the end of the text backwards, so that each location is still where the parser saw it. */
    private static String replace(String text, List<Location> places, String from, String to) {
        Pattern name = Pattern.compile("(?<=[:,{\\s])([\"']?)" + Pattern.quote(from) + "\\1");
        var changed = new StringBuilder(text);
        for (Location place : places) {
            int at = text.offsetByCodePoints(lineStart(text, place.line()), place.column() - 1);
            Matcher written = name.matcher(text).useTransparentBounds(true).region(at, text.length());
            if (!written.lookingAt()) {
                throw new MistakesException(place, "this owner has an anchor or an escape in it; change it by hand");
            }
            boolean isPlain = written.group(1).isEmpty() && to.matches("(?U)(?!(?i:null)$)\\w[\\w.@-]*");
            changed.replace(
                    at,
                    written.end(),
                    isPlain ? to : '"' + to.replace("\\", "\\\\").replace("\"", "\\\"") + '"');
        }
        return changed.toString();
    }

    private static int lineStart(String text, int line) {
        return line == 1
                ? text.length() - text.replaceFirst("^\uFEFF+", "").length()
                : Pattern.compile("\r\n|[\r\n]")
                        .matcher(text)
                        .results()
                        .skip(line - 2L)
                        .findFirst()
                        .orElseThrow()
                        .end();
    }
}
