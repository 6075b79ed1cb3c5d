package dev.thicket.engine.tree;

import dev.thicket.engine.tree.file.TreeFile;

/** Tells which version of the library a file was written for. */
public final class Formats {
    private Formats() {}

    public static int of(TreeFile file) {
        return file.saysFormat4() ? 4 : 3;
    }
}
