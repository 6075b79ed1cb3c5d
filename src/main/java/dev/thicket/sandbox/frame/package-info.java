/** What a world looks like from outside: frames, poses and the scene. */
@NullMarked
package dev.thicket.sandbox.frame;

import org.jspecify.annotations.NullMarked;
