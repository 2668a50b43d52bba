/** A trained model and its file. Start with {@link org.jamoparser.core.model.ModelFile}. */
@NullMarked
package org.jamoparser.core.model;

import org.jspecify.annotations.NullMarked;
