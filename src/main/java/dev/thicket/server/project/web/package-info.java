/** The routes for projects, documents and their history. */
@NullMarked
package dev.thicket.server.project.web;

import org.jspecify.annotations.NullMarked;
