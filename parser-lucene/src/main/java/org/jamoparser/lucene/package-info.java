/** Korean analysis for Lucene 9 and 10, with the habits of Nori. Start at {@link JamoAnalyzer}. */
package org.jamoparser.lucene;
