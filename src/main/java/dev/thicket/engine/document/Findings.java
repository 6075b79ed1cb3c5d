package dev.thicket.engine.document;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects findings in the order met, each once. */
public final class Findings {
    private final Set<Finding> found = new LinkedHashSet<>();
    private int errorsReported;

    public void error(Place place, String message) {
        add(new Finding(Finding.Severity.ERROR, place, message));
    }

    public void warning(Place place, String message) {
        add(new Finding(Finding.Severity.WARNING, place, message));
    }

    public void add(Finding finding) {
        found.add(finding);
        if (finding.isError()) {
            errorsReported++;
        }
    }

    public void addAll(Collection<Finding> findings) {
        findings.forEach(this::add);
    }

    public boolean hasErrors() {
        return errorsReported > 0;
    }

    public List<Finding> list() {
        return List.copyOf(found);
    }

    public List<Finding> errors() {
        return found.stream().filter(Finding::isError).toList();
    }

    /** Throws {@link InvalidDocuments} if there is an error. */
    public void refuseErrors() {
        if (hasErrors()) {
            throw new InvalidDocuments(errors());
        }
    }
}
