/** Writes everything in the database to one file, and makes a database from such a file. */
@NullMarked
package dev.thicket.server.backup;

import org.jspecify.annotations.NullMarked;
