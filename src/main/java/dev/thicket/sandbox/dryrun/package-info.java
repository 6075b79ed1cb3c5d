/** Runs of one behaviour with no world, scripted by the caller. */
@NullMarked
package dev.thicket.sandbox.dryrun;

import org.jspecify.annotations.NullMarked;
