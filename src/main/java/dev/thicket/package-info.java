/** The entry point of the jar. */
@NullMarked
package dev.thicket;

import org.jspecify.annotations.NullMarked;
