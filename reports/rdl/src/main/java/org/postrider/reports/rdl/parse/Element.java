package org.postrider.reports.rdl.parse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.reports.rdl.design.InvalidReportException;
import org.postrider.reports.rdl.design.Lengths;
import org.postrider.reports.rdl.design.SourceLocation;

/**
 * An XML element, with where it stands. The designer's own elements have names that start with {@code rd:}. A path's steps are set off by slashes.
 */
public record Element(
        String name, Map<String, String> attributes, List<Element> children, String text, SourceLocation place) {
    public String attribute(String key) {
        return attributes.getOrDefault(key, "");
    }

    public List<Element> all(String path) {
        List<Element> found = List.of(this);
        for (String step : path.split("/", -1)) {
            found = found.stream()
                    .flatMap(it -> it.children.stream())
                    .filter(it -> step.equals("*") || it.name.equals(step))
                    .toList();
        }
        return found;
    }

    public Optional<Element> find(String path) {
        return all(path).stream().findFirst();
    }

    /** Returns an empty element if there is no such child. */
    public Element child(String path) {
        return find(path).orElseGet(() -> new Element(path, Map.of(), List.of(), "", place));
    }

    Element required(String path) {
        return find(path).orElseThrow(() -> invalid(name + " lacks its " + path));
    }

    public String word(String path) {
        return child(path).text.strip();
    }

    public boolean flag(String path) {
        return word(path).equalsIgnoreCase("true") || word(path).equals("1");
    }

    public int number(String path, int usual) {
        String typed = word(path);
        if (!typed.matches("\\d{0,9}")) {
            throw child(path).invalid(path + " is " + Words.quote(typed) + ", which is no whole number");
        }
        return typed.isEmpty() ? usual : Integer.parseInt(typed);
    }

    double length(String path, double usual) {
        String typed = word(path);
        return typed.isEmpty()
                ? usual
                : Lengths.parse(typed)
                        .orElseThrow(() -> child(path)
                                .invalid(path + " is " + Words.quote(typed)
                                        + "; give a length such as 2.5cm or 1in, of at most 40 metres"));
    }

    /** Reads an enum's constant, so that {@code StartAndEnd} becomes {@code START_AND_END}. */
    <E extends Enum<E>> E choice(String path, E usual) {
        try {
            return word(path).isEmpty() ? usual : Words.parse(usual.getDeclaringClass(), path, word(path));
        } catch (InvalidValueException e) {
            throw child(path).invalid(String.valueOf(e.getMessage()));
        }
    }

    /** Returns this element with a length in points added, unless it already has one of that name. */
    Element orLength(String key, double points) {
        return find(key).isPresent()
                ? this
                : new Element(
                        name,
                        attributes,
                        Stream.concat(
                                        children.stream(),
                                        Stream.of(new Element(
                                                key, Map.of(), List.of(), Math.max(0, points) + "pt", place)))
                                .toList(),
                        text,
                        place);
    }

    /** Returns this element and all elements in it. */
    public Stream<Element> descendants() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Element::descendants));
    }

    InvalidValueException invalid(String message) {
        return InvalidReportException.at(place, message);
    }
}
