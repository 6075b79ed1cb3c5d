/** Batches: planning, starting and stopping them. */
@NullMarked
package dev.thicket.server.batch;

import org.jspecify.annotations.NullMarked;
