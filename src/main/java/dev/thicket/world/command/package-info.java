/** What a timeline, the API or a player can tell a running world. */
@NullMarked
package dev.thicket.world.command;

import org.jspecify.annotations.NullMarked;
