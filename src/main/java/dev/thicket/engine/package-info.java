/** The engine, which needs the JDK and nothing else. */
@NullMarked
package dev.thicket.engine;

import org.jspecify.annotations.NullMarked;
