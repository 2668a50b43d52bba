/** The exceptions of the public API. Start with {@link org.jamoparser.core.JamoException}. */
@NullMarked
package org.jamoparser.core;

import org.jspecify.annotations.NullMarked;
