/**
 * Files that are read strictly and written whole. Start with {@link
 * org.jamoparser.core.io.TextFiles}.
 */
@NullMarked
package org.jamoparser.core.io;

import org.jspecify.annotations.NullMarked;
