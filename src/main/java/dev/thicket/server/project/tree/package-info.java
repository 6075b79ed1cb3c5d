/** Tree documents as JSON, and the node types that they can use. */
@NullMarked
package dev.thicket.server.project.tree;

import org.jspecify.annotations.NullMarked;
