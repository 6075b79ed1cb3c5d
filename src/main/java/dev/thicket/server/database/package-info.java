/** The database as a whole: which one it is, its migrations, its pool, and what happens when it is away. */
@NullMarked
package dev.thicket.server.database;

import org.jspecify.annotations.NullMarked;
