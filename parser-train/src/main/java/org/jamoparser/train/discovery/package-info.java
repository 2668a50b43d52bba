/**
 * Finds a back end, each on a class path of its own. Start with {@link
 * org.jamoparser.train.discovery.Backends}.
 */
@NullMarked
package org.jamoparser.train.discovery;

import org.jspecify.annotations.NullMarked;
