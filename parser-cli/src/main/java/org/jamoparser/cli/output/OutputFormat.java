package org.jamoparser.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;

/** What {@code jamo parse} can write. */
public enum OutputFormat {
  CONLLU,
  JSONL,
  /** One picture, so its batch must be the whole input: see {@link PictureInput}. */
  SVG,
  TREE;

  /** Writes a batch in UTF-8. */
  public void write(List<Parsed> batch, OutputStream out) throws IOException {
    switch (this) {
      case CONLLU -> Conllu.FULL.write(batch, out);
      case JSONL -> Json.LINES.write(batch, out);
      case TREE -> new TerminalTree().write(batch, out);
      case SVG -> {
        Writer document = new OutputStreamWriter(out, UTF_8);
        Svg.write(batch, document);
        document.flush();
      }
    }
  }

  /** Returns what {@link #write} would write. */
  public byte[] bytes(List<Parsed> batch) {
    var out = new ByteArrayOutputStream();
    try {
      write(batch, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  public String render(List<Parsed> batch) {
    return new String(bytes(batch), UTF_8);
  }
}
