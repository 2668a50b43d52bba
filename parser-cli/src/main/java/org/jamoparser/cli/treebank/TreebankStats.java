package org.jamoparser.cli.treebank;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jamoparser.core.hangul.Hangul;
import org.jamoparser.core.hangul.Normalisation;
import org.jamoparser.core.morph.MorphemeColumns;
import org.jamoparser.core.treebank.Fault;
import org.jamoparser.core.treebank.HeldOut;
import org.jamoparser.core.treebank.TextMismatch;
import org.jamoparser.core.treebank.TreebankReader;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;

/** One treebank file: its faults, and counts over its sound sentences. */
public final class TreebankStats {
  private final Path file;
  private final List<String> faults = new ArrayList<>();
  private final List<TreebankSentence> trees = new ArrayList<>();
  private final Set<String> wordTypes;
  private final HeldOut sentences;

  public TreebankStats(Path file, Charset charset) {
    this.file = file;
    try (TreebankReader reader = TreebankReader.open(file, charset)) {
      for (boolean more = true; more; ) {
        try {
          TreebankSentence tree = reader.nextTree();
          more = tree != null;
          if (tree != null) {
            TextMismatch.requireNone(tree, file.toString());
            trees.add(tree);
          }
        } catch (Fault fault) {
          faults.add(String.valueOf(fault.getMessage()));
        }
      }
    }
    if (trees.isEmpty() && faults.isEmpty()) {
      faults.add(file + ": has no sentences");
    }
    wordTypes = words().map(word -> Normalisation.compose(word.form())).collect(Collectors.toSet());
    sentences = new HeldOut(trees);
  }

  /** Returns the first fault of each sentence that has one, with its file and line. */
  public List<String> faults() {
    return faults;
  }

  /** Returns the file's name and under it a count a line, those of Stratos (2017), Table 1. */
  public String statistics() {
    long projective = trees.stream().filter(TreebankSentence::isProjective).count();
    Set<Integer> characters =
        wordTypes.stream().flatMap(type -> type.codePoints().boxed()).collect(Collectors.toSet());
    Set<Integer> letters =
        characters.stream().flatMap(TreebankStats::letters).collect(Collectors.toSet());
    return file
        + row("faults", faults.size())
        + row("trees", trees.size())
        + row("  projective", projective)
        + row("  non-projective", trees.size() - projective)
        + row("words", words().count())
        + row(
            "  with more or fewer lemmas than tags",
            words().filter(MorphemeColumns::areUneven).count())
        + row("labels", words().map(Word::label).distinct().count())
        + row("word types", wordTypes.size())
        + row("character types", characters.size())
        + row("  Hangul syllables", count(characters, Hangul::isSyllable))
        + row("letter types", letters.size())
        + row("  Korean letters", count(letters, Hangul::isLetter));
  }

  /** Returns how much of this file an earlier one holds too. */
  public String overlap(TreebankStats earlier) {
    long shared = trees.stream().filter(earlier.sentences::contains).count();
    long unseen = count(wordTypes, type -> !earlier.wordTypes.contains(type));
    return file
        + " against "
        + earlier.file
        + share("sentences that are in both", shared, trees.size())
        + share("word types that are new", unseen, wordTypes.size());
  }

  private Stream<Word> words() {
    return trees.stream().flatMap(tree -> tree.words().stream());
  }

  private static Stream<Integer> letters(int character) {
    return Hangul.letters(character).codePoints().filter(c -> c != Hangul.NO_CODA).boxed();
  }

  private static <T> long count(Set<T> items, Predicate<T> test) {
    return items.stream().filter(test).count();
  }

  private static String row(String name, long count) {
    return "\n  %-38s%9d".formatted(name, count);
  }

  private static String share(String name, long part, int whole) {
    return row(name, part) + " of %d (%.1f%%)".formatted(whole, 100.0 * part / Math.max(1, whole));
  }
}
