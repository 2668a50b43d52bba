package org.jamoparser.core.treebank;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads whole treebank files; {@link TreebankReader} streams them. */
public final class Treebank {
  private Treebank() {}

  /** Reads every sentence, parsed or not, and throws the first {@link Fault} of format. */
  public static List<TreebankSentence> read(Path file, Charset charset) {
    try (TreebankReader reader = TreebankReader.open(file, charset)) {
      return Stream.generate(reader::next).takeWhile(Objects::nonNull).toList();
    }
  }

  /** Like {@link #read}, but also refuses a sentence that is not a tree with one root. */
  public static List<TreebankSentence> readTrees(Path file, Charset charset) {
    try (TreebankReader reader = TreebankReader.open(file, charset)) {
      return Stream.generate(reader::nextTree).takeWhile(Objects::nonNull).toList();
    }
  }
}
