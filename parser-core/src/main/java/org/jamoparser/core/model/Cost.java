package org.jamoparser.core.model;

import org.jamoparser.core.network.Encoder;
import org.jamoparser.core.network.OutputLayers;
import org.jamoparser.core.network.Parameters;
import org.jamoparser.core.ops.Matrix;

/** The arithmetic of parsing with a model, before any caching. */
public final class Cost {
  /** Characters in an average token of UD Korean-GSD's train file, rounded up. */
  public static final double CHARACTERS_PER_TOKEN = 2.85;

  private Cost() {}

  /**
   * Multiply-adds for an average token, in the first scheme. Looking up a row of a table is free.
   */
  public static long multiplyAdds(Model model) {
    double[] total = {0};
    Parameters counter =
        (name, rows, columns, kind) -> {
          if (kind == Parameters.Kind.MATRIX || kind == Parameters.Kind.GATES) {
            total[0] += uses(name) * rows * columns;
          }
          return new Shape(rows, columns);
        };
    Encoder unused = new Encoder(model.architecture(), model.lexicon(), counter);
    OutputLayers outputs = model.outputs(0, counter);
    // A token of an average sentence meets about 20 possible heads.
    return Math.round(total[0])
        + (outputs.biaffine() == null ? 0 : 20L * model.architecture().arc());
  }

  private static double uses(String name) {
    if (name.matches("(composition|spelling|syllable|main\\.syllables)\\..*")) {
      return CHARACTERS_PER_TOKEN;
    }
    return name.matches("main\\.(moves|actions)\\..*") ? 2 : 1;
  }

  private record Shape(int rows, int columns) implements Matrix {}
}
