package org.jamoparser.core.treebank;

import org.jamoparser.core.JamoException;

/** Something wrong in one sentence of a treebank file. */
public final class Fault extends JamoException {
  /** Reads "file:line: sentence id: problem"; an empty id is left out. */
  public Fault(String file, int line, String sentenceId, String problem) {
    super(
        file
            + ":"
            + line
            + ": "
            + (sentenceId.isEmpty() ? "" : "sentence " + sentenceId + ": ")
            + problem);
  }
}
