/** What every route shares: problems, pages, strict JSON, limits and the OpenAPI description. */
@NullMarked
package dev.thicket.server.http;

import org.jspecify.annotations.NullMarked;
