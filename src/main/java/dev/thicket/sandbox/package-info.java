/** A whole project's validation, and running, replaying and inspecting its scenarios. No Spring. */
@NullMarked
package dev.thicket.sandbox;

import org.jspecify.annotations.NullMarked;
