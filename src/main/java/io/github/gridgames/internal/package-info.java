/** Machinery that both games use. The module does not export it, and it may change at any time. */
@NullMarked
package io.github.gridgames.internal;

import org.jspecify.annotations.NullMarked;
