package org.jamoparser.train.report;

import java.util.List;

/** The names of the files in a run's folder. */
public final class RunFiles {
  public static final String BEST = "model.jamo";
  public static final String LAST = "last.jamo";
  public static final String CHECKPOINT = "checkpoint.jamo";
  public static final String CONFIG = "config.yaml";
  public static final String METRICS = "metrics.jsonl";
  public static final String ERRORS = "errors.json";
  public static final String REPORT = "report.html";

  /** What a run makes besides its checkpoint. */
  public static final List<String> RESULTS = List.of(BEST, LAST, CONFIG, METRICS, ERRORS, REPORT);

  private RunFiles() {}
}
