package org.postrider.config.yaml;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Builds trees from the parser's events, within limits. Its messages never quote the text, which may be a secret. */
final class TreeBuilder {
    private static final int DEEPEST = 40;

    private static final Pattern NO_BREAK_SPACE = Pattern.compile("(?m)(^ *|[:-])\u00A0");

    private final String file;
    private final ReadBudget allowance;
    private final Iterator<Event> events;
    private final Map<String, Tree> anchors = new HashMap<>();

    private TreeBuilder(String file, String text, ReadBudget allowance) {
        this.allowance = allowance;
        this.file = file;
        // The parser copies its whole window at each refill, so a small buffer makes a long value slow.
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(TextFile.LARGEST)
                .setBufferSize(Math.max(1024, Math.min(text.length() + 1, 1 << 18)))
                .build();
        events = new Parse(settings).parseString(text).iterator();
    }

    /** Returns one tree for each of the text's documents. */
    static List<Tree> parse(String file, String text, ReadBudget allowance) {
        allowance.spendText(text.length(), new Location(file, 0, 0));
        if (text.stripLeading().startsWith("```")) {
            throw new MistakesException(
                    Location.at(file, text, text.indexOf('`')),
                    "this is a Markdown fence, copied along with the YAML; delete it, and the one at the end");
        }
        try {
            return new TreeBuilder(file, text, allowance).documents();
        } catch (MarkedYamlEngineException e) {
            Matcher lookalike = NO_BREAK_SPACE.matcher(text);
            throw lookalike.find()
                    ? new MistakesException(
                            Location.at(file, text, lookalike.end() - 1),
                            "this is a no-break space, as web pages have them; replace each with a plain space")
                    : syntax(file, e);
        } catch (ReaderException e) {
            throw new MistakesException(
                    Location.at(file, text, text.offsetByCodePoints(0, e.getPosition())),
                    "YAML cannot hold the control character U+%04X; delete it".formatted(e.getCodePoint()));
        } catch (YamlEngineException e) {
            throw new MistakesException(new Location(file, 0, 0), "this is not YAML: " + e.getMessage());
        }
    }

    private List<Tree> documents() {
        List<Tree> documents = new ArrayList<>();
        while (events.hasNext()) {
            if (events.next() instanceof DocumentStartEvent) {
                documents.add(tree(events.next(), 0));
            }
        }
        return documents;
    }

    private Tree tree(Event event, int depth) {
        Location place = place(file, event.getStartMark());
        if (event instanceof AliasEvent alias) {
            Tree anchored = anchors.get(alias.getAlias().getValue());
            if (anchored == null) {
                throw new MistakesException(
                        place, "no anchor above has this name; if the * is part of the value, put the value in quotes");
            }
            allowance.spendValues(anchored.size(), place);
            return anchored;
        }
        allowance.spendValues(1, place);
        if (depth > DEEPEST) {
            throw new MistakesException(place, "this is nested more than " + DEEPEST + " deep");
        }
        Tree tree = event instanceof ScalarEvent scalar ? scalar(scalar, place) : collection(event, place, depth);
        ((NodeEvent) event).getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), tree));
        return tree;
    }

    private static Tree scalar(ScalarEvent scalar, Location place) {
        if (scalar.getTag().filter(tag -> !tag.startsWith("tag:yaml.org")).isPresent()) {
            throw new MistakesException(place, "a value that starts with ! needs quotes");
        }
        return new Tree.Scalar(
                place, scalar.getValue(), scalar.isPlain() && scalar.getTag().isEmpty());
    }

    private Tree collection(Event start, Location place, int depth) {
        List<Tree> children = new ArrayList<>();
        long size = 1;
        for (Event event = events.next(); !(event instanceof CollectionEndEvent); event = events.next()) {
            Tree child = tree(event, depth + 1);
            children.add(child);
            size += child.size();
        }
        return start instanceof MappingStartEvent mapping
                ? new Tree.Mapping(place, pairs(children), mapping.isFlow(), size)
                : new Tree.Sequence(place, children, size);
    }

    /** Merges in the pairs of {@code <<}, except for keys that are also written here. */
    private static List<Tree.Pair> pairs(List<Tree> keysAndValues) {
        List<Tree.Pair> pairs = new ArrayList<>();
        List<Tree> merged = new ArrayList<>();
        for (int i = 0; i < keysAndValues.size(); i += 2) {
            Tree value = keysAndValues.get(i + 1);
            if (keysAndValues.get(i) instanceof Tree.Scalar key
                    && key.plain()
                    && key.text().equals("<<")) {
                merged.addAll(value instanceof Tree.Sequence several ? several.items() : List.of(value));
            } else {
                pairs.add(new Tree.Pair(keysAndValues.get(i), value));
            }
        }
        for (Tree tree : merged) {
            if (!(tree instanceof Tree.Mapping mapping)) {
                throw new MistakesException(tree.place(), "<< merges keys with values, such as <<: *defaults");
            }
            Set<String> taken = pairs.stream().map(TreeBuilder::keyText).collect(toSet());
            mapping.pairs().stream()
                    .filter(pair -> !taken.contains(keyText(pair)))
                    .forEach(pairs::add);
        }
        return pairs;
    }

    private static String keyText(Tree.Pair pair) {
        return pair.key() instanceof Tree.Scalar key ? key.text() : "";
    }

    private static MistakesException syntax(String file, MarkedYamlEngineException e) {
        String problem = e.getProblem();
        Location begun = place(file, e.getContextMark());
        Location place = place(file, e.getProblemMark());
        String context = requireNonNullElse(e.getContext(), "");
        if (problem.contains("TAB")) {
            return new MistakesException(place, "YAML is indented with spaces; replace this tab");
        }
        if (context.contains("quoted scalar") && problem.contains("end of stream")) {
            return new MistakesException(begun, "this quote is never closed");
        }
        if (context.contains("simple key")) {
            return new MistakesException(
                    begun, "this line lacks a colon and a space after its key, or is indented too little");
        }
        String cure;
        if (problem.contains("escape")) {
            cure = "a backslash in double quotes starts an escape; use single quotes";
        } else if (problem.contains("mapping values")) {
            cure = "a key cannot stand here; check the indentation, or put a value that holds \": \" in quotes";
        } else if (context.contains("flow")) {
            cure = "the brackets opened on line " + begun.line()
                    + " lack a comma or their end; a value in them that holds any of {}[], needs quotes";
        } else if (context.contains("block")) {
            cure =
                    "this does not line up with the lines above it; check the indentation, and put a value that starts with {{ in quotes";
        } else {
            cure = "YAML cannot read this; if it is a value that starts with a symbol, put it in quotes";
        }
        return new MistakesException(place, cure);
    }

    private static Location place(String file, Optional<Mark> mark) {
        return mark.map(at -> new Location(file, at.getLine() + 1, at.getColumn() + 1))
                .orElse(new Location(file, 0, 0));
    }
}
