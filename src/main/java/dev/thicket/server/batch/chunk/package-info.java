/** Cuts batches into chunks of seeds, plays them in any process that shares the database, and counts each once. */
@NullMarked
package dev.thicket.server.batch.chunk;

import org.jspecify.annotations.NullMarked;
