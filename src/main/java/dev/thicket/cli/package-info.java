/** The command line: check, run, batch and test on a project's folder, with no server or database. */
@NullMarked
package dev.thicket.cli;

import org.jspecify.annotations.NullMarked;
