/** The library that games use. This package is its whole public API; the others in the jar may change at any time. */
@NullMarked
package dev.thicket.runtime;

import org.jspecify.annotations.NullMarked;
