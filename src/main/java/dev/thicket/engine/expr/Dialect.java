package dev.thicket.engine.expr;

import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Value;

/** The two typings of the one language. */
public enum Dialect {
    /** Every number is a real, any non-zero number is true, and {@code &&} and {@code ||} short-circuit. */
    PLAIN,
    /** As BehaviorTree.CPP: integers and reals differ, truth is strict, and both sides are always evaluated. */
    TREE;

    /** Parses text as a type, and says whether it could. In a tree a number may have a tail. */
    boolean parse(Declared type, String text, Value into) {
        return this == TREE ? type.parse(text, 4, into) : type.parse(text, into);
    }
}
