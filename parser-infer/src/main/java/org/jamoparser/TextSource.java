package org.jamoparser;

import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import org.jamoparser.core.io.TextFiles;

/** Something to parse, with its format and the name that errors give it. */
public final class TextSource {
  final String name;
  final InputFormat format;
  final Supplier<Reader> opener;
  final boolean isFile;

  private TextSource(String name, InputFormat format, Supplier<Reader> opener, boolean isFile) {
    this.name = name;
    this.format = format;
    this.opener = opener;
    this.isFile = isFile;
  }

  /**
   * {@return a file, opened when its turn comes} It is a treebank if it is named {@code .conllu} or
   * {@code .conll}, and otherwise raw text. A further {@code .gz} or {@code .xz} is unpacked.
   */
  public static TextSource of(Path file, Charset charset) {
    String name = TextFiles.unpackedName(file.toString()).toLowerCase(Locale.ROOT);
    boolean treebank = name.endsWith(".conllu") || name.endsWith(".conll");
    InputFormat format = treebank ? InputFormat.CONLLU : InputFormat.TEXT;
    return new TextSource(file.toString(), format, () -> TextFiles.open(file, charset), true);
  }

  /** {@return raw text from a stream, which the caller closes} Malformed bytes are an error. */
  public static TextSource of(InputStream in, Charset charset, String name) {
    return of(TextFiles.open(in, name, charset), name);
  }

  /** {@return raw text from a reader, which the caller closes} */
  public static TextSource of(Reader text, String name) {
    return new TextSource(name, InputFormat.TEXT, () -> text, false);
  }

  /** {@return the same source, read in another format} */
  public TextSource as(InputFormat other) {
    return new TextSource(name, other, opener, isFile);
  }
}
