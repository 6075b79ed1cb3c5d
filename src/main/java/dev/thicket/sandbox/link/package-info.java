/** A scenario whose agents decide here while a real game senses and acts for them. */
@NullMarked
package dev.thicket.sandbox.link;

import org.jspecify.annotations.NullMarked;
