/** Fighting on foot: frame data, defences, stamina and posture. */
@NullMarked
package dev.thicket.world.melee;

import org.jspecify.annotations.NullMarked;
