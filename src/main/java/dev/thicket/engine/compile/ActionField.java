package dev.thicket.engine.compile;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fields that a host adds to the actions of forests, such as frame data, and what they do. */
public interface ActionField {
    List<Field<?>> fields();

    /** The host's part in an action that gives one of the fields, or in every action if it lists none. It may be null. */
    @Nullable
    Action compile(String name, Definition action, Compilation compilation);
}
