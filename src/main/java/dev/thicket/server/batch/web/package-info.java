/** The routes of batches. */
@NullMarked
package dev.thicket.server.batch.web;

import org.jspecify.annotations.NullMarked;
