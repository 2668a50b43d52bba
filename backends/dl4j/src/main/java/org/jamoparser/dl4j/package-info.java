/**
 * The jamo encoder as a layer for your own DL4J networks. Start with {@link
 * org.jamoparser.dl4j.JamoEncoder}.
 */
@NullMarked
package org.jamoparser.dl4j;

import org.jspecify.annotations.NullMarked;
