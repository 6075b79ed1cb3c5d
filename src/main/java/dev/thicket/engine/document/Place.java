package dev.thicket.engine.document;

/** Somewhere in a document. Lines and columns count from 1; 0 means that there is no text to count in. */
public record Place(DocumentId document, String pointer, int line, int column) {
    public static Place top(DocumentId document) {
        return new Place(document, "", 0, 0);
    }

    /** The JSON pointer of a member or an item of the value here. */
    public String pointerTo(String step) {
        return pointer + "/" + step.replace("~", "~0").replace("/", "~1");
    }

    /** The pointer, or else the line and column. */
    public String location() {
        return pointer.isEmpty() && line > 0 ? lineAndColumn() : pointer;
    }

    private String lineAndColumn() {
        return "line " + line + ", column " + column;
    }

    @Override
    public String toString() {
        return document + (pointer.isEmpty() ? "" : " at " + pointer) + (line > 0 ? " (" + lineAndColumn() + ")" : "");
    }
}
