package org.postrider.reports.sql.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;
import org.postrider.reports.api.FileType;
import org.postrider.reports.api.ReportException;
import org.w3c.dom.DOMException;
import org.w3c.dom.Document;

/** {@code <report>}, with a {@code <row>} for each row and in that an element for each column. */
final class XmlFormat implements TableFormat {
    @Override
    public FileType fileType(Map<String, String> options) {
        return new FileType("xml", "application/xml");
    }

    @Override
    public void write(Sheet sheet, Map<String, String> options, OutputStream out) throws ReportException, IOException {
        List<String> names = sheet.uniqueNames(XmlFormat::elementName);
        var text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            xml.writeStartElement("report");
            xml.writeAttribute("title", CellText.printable(sheet.title()));
            xml.writeAttribute("columns", String.join(" ", names));
            for (@Nullable Object[] row = sheet.next(); row != null; row = sheet.next()) {
                xml.writeCharacters("\n  ");
                xml.writeStartElement("row");
                for (int i = 0; i < row.length; i++) {
                    xml.writeStartElement(names.get(i));
                    xml.writeCharacters(CellText.printable(CellText.iso(row[i])));
                    xml.writeEndElement();
                }
                xml.writeEndElement();
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.flush();
        } catch (XMLStreamException e) {
            throw new IOException(e.getMessage(), e);
        }
        text.append('\n').flush();
    }

    /** Only of the characters that every edition of XML allows in a name. The JDK's parser keeps to the oldest. */
    private static String elementName(String column) {
        Document judge = newDocument();
        String name = column.codePoints()
                .mapToObj(Character::toString)
                .map(it -> !it.equals(":") && isName("_" + it, judge) ? it : "_")
                .collect(joining());
        return isName(name, judge) ? name : "_" + name;
    }

    private static boolean isName(String name, Document judge) {
        try {
            judge.createElement(name);
            return true;
        } catch (DOMException notOne) {
            return false;
        }
    }

    private static Document newDocument() {
        try {
            return DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("every Java has this parser", e);
        }
    }
}
