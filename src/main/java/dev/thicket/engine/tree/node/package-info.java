/** What a node is made of: its type, its ports and its life cycle. Hosts register their leaves through this package. */
@NullMarked
package dev.thicket.engine.tree.node;

import org.jspecify.annotations.NullMarked;
