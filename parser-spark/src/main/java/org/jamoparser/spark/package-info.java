/** Korean analysis as a column of a Spark DataFrame. Start at {@link SparkParser}. */
@NullMarked
package org.jamoparser.spark;

import org.jspecify.annotations.NullMarked;
