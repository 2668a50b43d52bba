/** From files to batches with targets. Start with {@link org.jamoparser.train.data.Curriculum}. */
@NullMarked
package org.jamoparser.train.data;

import org.jspecify.annotations.NullMarked;
