package org.jamoparser.cli.output;

import java.util.List;

/** What {@code jamo parse} can write. */
public enum OutputFormat {
  CONLLU,
  JSONL,
  /** One picture, so its batch must be the whole input: see {@link PictureInput}. */
  SVG,
  TREE;

  public String render(List<Parsed> batch) {
    return switch (this) {
      case CONLLU -> Conllu.FULL.render(batch);
      case JSONL -> Json.LINES.render(batch);
      case SVG -> Svg.document(batch);
      case TREE -> new TerminalTree().render(batch);
    };
  }
}
