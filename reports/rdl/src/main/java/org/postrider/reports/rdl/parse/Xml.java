package org.postrider.reports.rdl.parse;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.postrider.model.text.InvalidValueException;
import org.postrider.model.text.Words;
import org.postrider.reports.rdl.design.InvalidReportException;
import org.postrider.reports.rdl.design.SourceLocation;

/** Reads XML into elements. It follows no reference to anything outside the text. */
public final class Xml {
    private static final int DEEPEST = 150;
    private static final int MOST_ELEMENTS = 1_000_000;
    /** These elements have names, but are too small a part of an item to be the subject of a message. */
    private static final Set<String> PARTS = Set.of(
            "ChartArea",
            "ChartAxis",
            "ChartSeries",
            "ChartLegend",
            "ChartTitle",
            "QueryParameter",
            "Parameter",
            "IndicatorState");

    private final XMLStreamReader in;
    private final SourceLocation start;
    private int count;

    private Xml(XMLStreamReader in, SourceLocation start) {
        this.in = in;
        this.start = start;
    }

    /**
     * Reads a text that begins at a place.
     *
     * @throws InvalidValueException with the line, if it is not well-formed, has a DTD or passes a limit
     */
    public static Element read(String text, SourceLocation start) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // Editors and exports put marks and blank lines before the declaration, which XML forbids.
        String bare = text.replaceFirst("^[\\uFEFF\\s]+", "");
        long skipped = text.substring(0, text.length() - bare.length())
                .chars()
                .filter(c -> c == '\n')
                .count();
        var from = new SourceLocation(start.file(), start.line() + (int) skipped, start.item());
        try {
            return new Xml(factory.createXMLStreamReader(new StringReader(bare)), from).document();
        } catch (XMLStreamException e) {
            int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber());
            throw InvalidReportException.at(
                    new SourceLocation(from.file(), from.line() + line - 1, from.item()),
                    "this is not whole XML: " + String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "")
                            + " Save or download the file again.");
        }
    }

    private Element document() throws XMLStreamException {
        while (in.next() != XMLStreamConstants.START_ELEMENT) {
            if (in.getEventType() == XMLStreamConstants.DTD) {
                throw InvalidReportException.at(here(""), "a report may have no DTD; take the DOCTYPE out");
            }
        }
        Element root = element(start.item(), 1);
        while (in.hasNext()) {
            in.next();
        }
        return root;
    }

    private Element element(String within, int depth) throws XMLStreamException {
        if (depth > DEEPEST || ++count > MOST_ELEMENTS) {
            throw InvalidReportException.at(
                    here(within),
                    depth > DEEPEST
                            ? "its elements nest more than " + DEEPEST + " deep"
                            : "it has more than " + Words.count(MOST_ELEMENTS, "element"));
        }
        String name =
                (String.valueOf(in.getNamespaceURI()).endsWith("/reportdesigner") ? "rd:" : "") + in.getLocalName();
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < in.getAttributeCount(); i++) {
            attributes.put(in.getAttributeLocalName(i), in.getAttributeValue(i));
        }
        SourceLocation place = here(
                attributes.getOrDefault("Name", "").isEmpty() || PARTS.contains(name)
                        ? within
                        : name + " " + attributes.get("Name"));
        List<Element> children = new ArrayList<>();
        var text = new StringBuilder();
        while (in.next() != XMLStreamConstants.END_ELEMENT) {
            if (in.isStartElement()) {
                children.add(element(place.item(), depth + 1));
            } else if (in.hasText() && in.getEventType() != XMLStreamConstants.COMMENT) {
                text.append(in.getTextCharacters(), in.getTextStart(), in.getTextLength());
            }
        }
        return new Element(
                name, Map.copyOf(attributes), List.copyOf(children), children.isEmpty() ? text.toString() : "", place);
    }

    private SourceLocation here(String item) {
        return new SourceLocation(start.file(), start.line() + in.getLocation().getLineNumber() - 1, item);
    }
}
