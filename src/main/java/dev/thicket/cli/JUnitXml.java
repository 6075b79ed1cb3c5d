package dev.thicket.cli;

import dev.thicket.engine.blackboard.Numbers;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The report that CI servers read. */
final class JUnitXml {
    /** XML cannot hold these, even escaped. */
    private static final Pattern FORBIDDEN =
            Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

    private final XMLStreamWriter xml;

    private JUnitXml(XMLStreamWriter xml) {
        this.xml = xml;
    }

    static void write(List<Suite> suites, Writer out) throws IOException {
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
            JUnitXml report = new JUnitXml(xml);
            xml.writeStartDocument("UTF-8", "1.0");
            report.open("\n", "testsuites");
            for (Suite suite : suites) {
                report.suite(suite);
            }
            report.close("\n");
            xml.writeCharacters("\n");
            xml.flush();
        } catch (XMLStreamException failure) {
            throw new IOException(failure.getMessage(), failure);
        }
    }

    private void suite(Suite suite) throws XMLStreamException {
        open(
                "\n  ",
                "testsuite",
                "name",
                suite.name(),
                "tests",
                suite.cases().size(),
                "failures",
                suite.unpassed() - suite.errors(),
                "errors",
                suite.errors(),
                "skipped",
                0,
                "time",
                Numbers.brief(suite.seconds()));
        for (Suite.Case each : suite.cases()) {
            open("\n    ", "testcase", "classname", suite.name(), "name", each.name());
            String problem = each.problem();
            if (problem != null) {
                open(
                        "",
                        each.isBasic() ? "error" : "failure",
                        "message",
                        problem.lines().findFirst().orElse(""));
                close(problem);
            }
            close("");
        }
        close("\n  ");
    }

    private void open(String indent, String tag, Object... namesAndValues) throws XMLStreamException {
        xml.writeCharacters(indent);
        xml.writeStartElement(tag);
        for (int index = 0; index < namesAndValues.length; index += 2) {
            xml.writeAttribute(namesAndValues[index].toString(), allowed(namesAndValues[index + 1].toString()));
        }
    }

    private void close(String text) throws XMLStreamException {
        xml.writeCharacters(allowed(text));
        xml.writeEndElement();
    }

    private static String allowed(String text) {
        return FORBIDDEN.matcher(text).replaceAll("?");
    }
}
