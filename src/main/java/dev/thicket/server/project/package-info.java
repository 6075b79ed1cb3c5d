/** Stored projects: their documents, and every revision of each as the bytes that were sent. */
@NullMarked
package dev.thicket.server.project;

import org.jspecify.annotations.NullMarked;
