/** The bundled model, under CC BY-SA 4.0. Programs load it with {@code Parser.load()}. */
@NullMarked
package org.jamoparser.model;

import org.jspecify.annotations.NullMarked;
