package dev.thicket.runtime;

import dev.thicket.engine.blackboard.Key;

/** A key that the game declared in code. The wrapper keeps a host from taking it for a sensor. */
record GameKey(Key key) {}
