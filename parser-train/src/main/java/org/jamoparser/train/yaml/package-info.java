/** Reads YAML files into typed, validated records. Start at {@link ConfigLoader}. */
@NullMarked
package org.jamoparser.train.yaml;

import org.jspecify.annotations.NullMarked;
