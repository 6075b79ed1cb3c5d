/** Playing many seeds, and what their sums say. */
@NullMarked
package dev.thicket.sandbox.batch;

import org.jspecify.annotations.NullMarked;
