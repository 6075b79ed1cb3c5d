/** Changes to the form of trees that keep what they do: extracting, inlining, and converting to format 4. */
@NullMarked
package dev.thicket.sandbox.restructuring;

import org.jspecify.annotations.NullMarked;
