/**
 * Runs a model on tokens. Not public API. Start with {@link org.jamoparser.internal.engine.Engine}.
 */
@NullMarked
package org.jamoparser.internal.engine;

import org.jspecify.annotations.NullMarked;
