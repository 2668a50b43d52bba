/** The OpenSearch plugin {@code analysis-jamo}. Start at {@link JamoPlugin}. */
package org.jamoparser.opensearch;
