/** A forest's chance of selecting each sequence, as one key varies. */
@NullMarked
package dev.thicket.sandbox.odds;

import org.jspecify.annotations.NullMarked;
