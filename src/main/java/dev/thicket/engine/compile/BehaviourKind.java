package dev.thicket.engine.compile;

import dev.thicket.engine.agent.Behaviour;
import dev.thicket.engine.document.Reference;
import org.jspecify.annotations.Nullable;

/** Compiles the documents of one kind of behaviour. */
@FunctionalInterface
public interface BehaviourKind {
    /** Null once an error has been reported. */
    @Nullable
    Behaviour compile(Reference reference, Compilation compilation);
}
