package org.jamoparser.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Inputs that press on each stated limit, from within it and from just past it. */
public final class WorstInputs {
  /**
   * An input with its {@code --input} and {@code --output}.
   *
   * @param refusal a part of the error that it must get; empty if it is within the limits
   */
  public record Case(String name, String input, String output, String text, String refusal) {}

  private static final String WORD = "1\t%s\t_\t_\t_\t_\t_\t_\t_\t_\n";

  /** Of falling combining classes, which is the worst order for normalisation. */
  private static final String MARKS = "\u0301".repeat(49_900) + "\u0316".repeat(49_900);

  private final Random random;

  public WorstInputs(long seed) {
    random = new Random(seed);
  }

  public List<Case> withinLimits() {
    return List.of(
        within("most tokens", "tokens", "conllu", lines(20, () -> words(2000, () -> hangul(2)))),
        within("longest words", "tokens", "jsonl", lines(3, () -> words(2000, () -> hangul(49)))),
        within("hex", "text", "conllu", words(3000, () -> letters(32, "0123456789abcdef"))),
        within("one-word sentences", "lines", "tree", lines(5000, () -> hangul(1))),
        within("punctuation", "text", "jsonl", letters(30_000, "!?(\"',.")),
        within("marks in text", "text", "conllu", ("a" + MARKS).repeat(3)),
        within("marks in forms", "conllu", "conllu", lines(5, () -> WORD.formatted("a" + MARKS))),
        within(
            "long comments",
            "conllu",
            "conllu",
            lines(4, () -> ("#가" + "a".repeat(99_000) + "\n").repeat(10) + WORD.formatted("말"))),
        within(
            "many comments",
            "conllu",
            "conllu",
            lines(10, () -> "#\n".repeat(99_999) + WORD.formatted("말"))),
        within("white space", "lines", "conllu", lines(6, () -> "말" + "\u3000".repeat(99_999))),
        within(
            "largest picture",
            "tokens",
            "svg",
            lines(4, () -> words(1250, () -> letters(39, "&<가")))));
  }

  public List<Case> pastLimits() {
    return List.of(
        new Case("tokens", "lines", "conllu", letters(100_000, "(,'가"), "at most 2000 tokens"),
        new Case("line", "tokens", "conllu", "a".repeat(4_000_000), "at most 100000 characters"),
        new Case(
            "form",
            "conllu",
            "conllu",
            WORD.formatted("a" + MARKS.repeat(20)),
            "at most 100000 characters"),
        new Case(
            "comments",
            "conllu",
            "conllu",
            ("#" + "a".repeat(999) + "\n").repeat(3900),
            "at most 1000000 characters"),
        new Case("picture", "text", "svg", "비가 온다. ".repeat(200_000), "at most 5000 tokens"));
  }

  private static Case within(String name, String input, String output, String text) {
    return new Case(name, input, output, text, "");
  }

  private static String lines(int count, Supplier<String> line) {
    return Stream.generate(line).limit(count).collect(joining("\n", "", "\n"));
  }

  private static String words(int count, Supplier<String> word) {
    return Stream.generate(word).limit(count).collect(joining(" "));
  }

  private String hangul(int length) {
    return new String(random.ints(length, '가', '힣' + 1).toArray(), 0, length);
  }

  private String letters(int length, String alphabet) {
    return new String(
        random.ints(length, 0, alphabet.length()).map(alphabet::charAt).toArray(), 0, length);
  }
}
