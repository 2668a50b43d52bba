/**
 * Korean sentences, morphemes, tags and dependency trees. Start with {@link org.jamoparser.Parser}.
 * This package and {@link org.jamoparser.core.JamoException} are the whole public API.
 */
@NullMarked
package org.jamoparser;

import org.jspecify.annotations.NullMarked;
