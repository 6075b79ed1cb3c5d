/** Breakpoints and watches, which look at a run without changing it. */
@NullMarked
package dev.thicket.sandbox.debug;

import org.jspecify.annotations.NullMarked;
