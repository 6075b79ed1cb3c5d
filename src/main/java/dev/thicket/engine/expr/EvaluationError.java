package dev.thicket.engine.expr;

/** A value did not suit its use. Whoever knows the place turns this into a failure of the run. */
public final class EvaluationError extends RuntimeException {
    EvaluationError(String message) {
        super(message, null, false, false);
    }
}
