/** The tree nodes and forest action fields that give orders to the systems, one a file. */
@NullMarked
package dev.thicket.world.node;

import org.jspecify.annotations.NullMarked;
