/** Behaviour trees, run as BehaviorTree.CPP runs them. */
@NullMarked
package dev.thicket.engine.tree;

import org.jspecify.annotations.NullMarked;
