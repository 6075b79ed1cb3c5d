/** Batches and their results in the database. It needs JDBC alone, so that a worker process stays small. */
@NullMarked
package dev.thicket.server.batch.store;

import org.jspecify.annotations.NullMarked;
