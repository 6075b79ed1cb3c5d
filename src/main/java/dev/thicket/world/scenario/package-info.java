/** The scenario document: who starts where, what happens when, and how it ends. */
@NullMarked
package dev.thicket.world.scenario;

import org.jspecify.annotations.NullMarked;
