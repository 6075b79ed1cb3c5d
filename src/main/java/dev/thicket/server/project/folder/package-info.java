/** A project as a folder of files: import, export and the samples. */
@NullMarked
package dev.thicket.server.project.folder;

import org.jspecify.annotations.NullMarked;
