package dev.thicket.engine.tree.node;

import dev.thicket.engine.document.NameKind;

/** A host registers this for a type of node whose {@code name}, or else whose type, is a name that others can refer to. */
public record NamingNode(String type, NameKind defines) {}
