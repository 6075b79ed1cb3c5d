/** The expression language: parsed once, compiled to slots, and evaluated without allocation. */
@NullMarked
package dev.thicket.engine.expr;

import org.jspecify.annotations.NullMarked;
