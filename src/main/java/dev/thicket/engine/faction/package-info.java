/** Who is friendly, neutral or hostile to whom. */
@NullMarked
package dev.thicket.engine.faction;

import org.jspecify.annotations.NullMarked;
