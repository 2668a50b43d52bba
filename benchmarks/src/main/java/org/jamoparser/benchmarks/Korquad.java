package org.jamoparser.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jamoparser.core.io.TextFiles;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/**
 * KorQuAD as a search task: its paragraphs, then others from Wikipedia, and its questions.
 *
 * @param tuning the questions on the first article and every other one, for choosing settings
 * @param heldOut the questions on the rest
 */
record Korquad(List<String> paragraphs, List<Question> tuning, List<Question> heldOut) {
  /** A question and the index of the paragraph that answers it. */
  record Question(String text, int paragraph) {}

  /** Takes the first articles, and a seeded sample of other paragraphs, one a line in a corpus. */
  static Korquad read(Path korquad, Path corpus, int articles, int others) throws IOException {
    List<String> paragraphs = new ArrayList<>();
    List<List<Question>> halves = List.of(new ArrayList<>(), new ArrayList<>());
    try (BufferedReader json = TextFiles.open(korquad, UTF_8)) {
      JsonNode data = new ObjectMapper().readTree(json).required("data");
      for (int article = 0; article < Math.min(articles, data.size()); article++) {
        List<Question> half = halves.get(article % 2);
        for (JsonNode paragraph : data.get(article).required("paragraphs")) {
          String text = paragraph.required("context").asString();
          if (!paragraphs.contains(text)) {
            paragraphs.add(text);
          }
          for (JsonNode question : paragraph.required("qas")) {
            half.add(
                new Question(question.required("question").asString(), paragraphs.indexOf(text)));
          }
        }
      }
    }
    if (others > 0) {
      paragraphs.addAll(sample(corpus, others, paragraphs));
    }
    return new Korquad(paragraphs, halves.get(0), halves.get(1));
  }

  /** One that shares a sentence with an answer is a later edit of it, and so no wrong answer. */
  private static List<String> sample(Path corpus, int count, List<String> answers)
      throws IOException {
    Set<String> taken = new LinkedHashSet<>();
    answers.forEach(answer -> taken.addAll(sentences(answer)));
    List<String> all;
    try (BufferedReader lines = TextFiles.open(corpus, UTF_8)) {
      all = new ArrayList<>(lines.lines().filter(line -> !line.isBlank()).distinct().toList());
    }
    Collections.shuffle(all, new Random(1));
    return all.stream()
        .filter(paragraph -> sentences(paragraph).stream().noneMatch(taken::contains))
        .limit(count)
        .toList();
  }

  private static List<String> sentences(String paragraph) {
    return List.of(paragraph.split("(?<=다\\.) "));
  }
}
