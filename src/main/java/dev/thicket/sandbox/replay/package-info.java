/** Going back to any tick of a run, from snapshots that share a memory limit. */
@NullMarked
package dev.thicket.sandbox.replay;

import org.jspecify.annotations.NullMarked;
