/** Behaviour forests: a queue of actions that events can override. */
@NullMarked
package dev.thicket.engine.forest;

import org.jspecify.annotations.NullMarked;
