package org.jamoparser.train.report;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One line of {@code metrics.jsonl}, or its dev scores alone. */
public record EpochFigures(JsonNode line) {
  /**
   * What the best epoch is chosen on: the mean of the dev scores of all schemes, where LAS stands
   * for UAS too.
   */
  public double overall() {
    return devScores()
        .filter(score -> !score.getKey().startsWith("dev_uas"))
        .mapToDouble(score -> score.getValue().asDouble())
        .average()
        .orElse(0);
  }

  @Override
  public String toString() {
    return devScores()
        .map(score -> "%s %.2f".formatted(score.getKey(), score.getValue().asDouble()))
        .collect(Collectors.joining(", "));
  }

  private Stream<Map.Entry<String, JsonNode>> devScores() {
    return line.propertyStream().filter(figure -> figure.getKey().startsWith("dev_"));
  }
}
