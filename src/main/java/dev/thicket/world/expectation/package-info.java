/** What a scenario says should happen, and the checking of one run against it. */
@NullMarked
package dev.thicket.world.expectation;

import org.jspecify.annotations.NullMarked;
