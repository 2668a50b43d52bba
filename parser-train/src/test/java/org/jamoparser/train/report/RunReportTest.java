package org.jamoparser.train.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunReportTest {
  private static final String FIRST_EPOCH =
      """
      {"epoch":1,"loss":3,"tokens":9000,"seconds":2,"dev_uas":70,"dev_las":60}
      """;

  @TempDir Path folder;

  private String report(String metrics) throws IOException {
    Files.writeString(folder.resolve("metrics.jsonl"), metrics);
    RunReport.write(folder);
    return Files.readString(folder.resolve("report.html"));
  }

  @Test
  void showsTheBestEpochAndTheCurves() throws IOException {
    String page =
        report(
            FIRST_EPOCH
                + """
                {"epoch":2,"loss":2,"tokens":9000,"seconds":3,"dev_uas":80,"dev_las":75.5}
                {"epoch":3,"loss":1,"tokens":9000,"seconds":3,"dev_uas":81,"dev_las":75.5}
                """);
    assertThat(page)
        .contains("epoch 2, the best of 3", "<dt>LAS</dt><dd>75.50%</dd>", "Tokens/s\">4,500")
        .as("the loss falls from the plot's top left corner to its bottom right")
        .contains("points=\"42.0,12.0 195.0,108.0 348.0,204.0\"")
        .doesNotContain("Dev tags", "://", "<script", "src=", "href=");
  }

  @Test
  void showsEveryScoreThatChoosesTheBestEpoch() throws IOException {
    assertThat(report(FIRST_EPOCH.replace("}", ",\"dev_uas_klue\":91,\"dev_las_klue\":88.5}")))
        .contains("<dt>LAS klue</dt><dd>88.50%</dd>", "LAS in the scheme klue")
        .doesNotContain("UPOS klue");
  }

  @Test
  void oneEpochOrNoneIsEnough() throws IOException {
    assertThat(report("")).contains("No epoch has finished");
    assertThat(report(FIRST_EPOCH.replace("}", ",\"dev_upos\":90}")))
        .contains("Dev tags", "<circle")
        .doesNotContain("NaN", "Infinity", "XPOS");
  }

  @Test
  void ranksLabelsByErrorsAndKeepsUsersTextAsText() throws IOException {
    Files.writeString(folder.resolve("config.yaml"), "name: </pre><script>%s");
    Files.writeString(
        folder.resolve("errors.json"),
        """
        {"epoch":1,"labels":[
          {"label":"punct","gold":50,"wrong_head":0,"wrong_label":0},
          {"label":"<b>","gold":10,"wrong_head":5,"wrong_label":0,"confused_with":null},
          {"label":"nsubj","gold":60,"wrong_head":5,"wrong_label":10,"confused_with":"<i>"}]}
        """);
    assertThat(report(FIRST_EPOCH))
        .containsSubsequence(
            ">nsubj<", ">60<", ">25.0%<", ">75.0%<", "&lt;i&gt;", "&lt;b&gt;", ">10<")
        .contains("&lt;/pre&gt;&lt;script&gt;%s")
        .doesNotContain(">punct<", "null", "<script", "<i>");
  }
}
