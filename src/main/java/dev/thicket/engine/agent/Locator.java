package dev.thicket.engine.agent;

import dev.thicket.engine.blackboard.Value;

/** What a host implements so that expressions can measure to its objects. */
public interface Locator {
    /** Sets {@code into} to the position of the named object, and says whether there is one. */
    boolean locate(String object, Value into);
}
