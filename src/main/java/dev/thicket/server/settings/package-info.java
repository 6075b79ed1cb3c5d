/** Thicket's own settings as a whole: which there are, and the refusal of misspelt ones. */
@NullMarked
package dev.thicket.server.settings;

import org.jspecify.annotations.NullMarked;
