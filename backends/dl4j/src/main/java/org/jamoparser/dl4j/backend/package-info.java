/**
 * The back ends {@code dl4j-cpu} and {@code dl4j-cuda}, which differ only in the ND4J jars beside
 * them. Start with {@link org.jamoparser.dl4j.backend.Dl4jBackend}.
 */
@NullMarked
package org.jamoparser.dl4j.backend;

import org.jspecify.annotations.NullMarked;
