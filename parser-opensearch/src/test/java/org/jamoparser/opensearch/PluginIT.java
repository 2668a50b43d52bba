package org.jamoparser.opensearch;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.opensearch.common.xcontent.XContentHelper;
import org.opensearch.common.xcontent.json.JsonXContent;

class PluginIT {
  /** A request, and perhaps a block with its answer. */
  private static final Pattern EXAMPLE =
      Pattern.compile("(?s)```http\n(\\w+) (\\S+)\n(.*?)```\n(?:\n```json\n(.*?)```)?");

  @TempDir static Path home;
  private static LocalNode node;

  @BeforeAll
  static void start() throws Exception {
    node = new LocalNode(home);
    Files.writeString(node.config.resolve("nori.txt"), "\uFEFF# 상품\r\n루미넥탭 루미넥 탭\r\n");
    Files.writeString(node.config.resolve("cp949.txt"), "루미넥", Charset.forName("x-windows-949"));
    Files.writeString(node.config.resolve("other.yml"), "key: a-private-value\n");
    Files.writeString(home.resolve("outside.txt"), "루미넥\n");
  }

  @AfterAll
  static void stop() throws Exception {
    node.close();
  }

  @Test
  void theManualsRequestsCreateAnalyseSearchAndHighlight() throws Exception {
    String manual =
        Files.readString(Path.of(System.getProperty("jamo.checkout"), "docs/search.md"));
    List<MatchResult> examples = EXAMPLE.matcher(manual).results().toList();
    assertThat(examples).filteredOn(example -> example.group(4) != null).hasSizeGreaterThan(1);
    for (MatchResult example : examples) {
      HttpResponse<String> answer = node.send(example.group(1), example.group(2), example.group(3));
      assertThat(answer.statusCode()).as(answer.body()).isBetween(200, 201);
      if (example.group(4) != null) {
        assertThat(json(answer.body())).isEqualTo(json(example.group(4)));
      }
    }
  }

  @Test
  void theAnalyserNeedsNoSettings() throws Exception {
    assertThat(terms("\"analyzer\": \"jamo\"", "동생이 Java 책을 읽었다."))
        .containsExactly("동생", "java", "책", "읽다");
  }

  @Test
  void aNoriDictionaryIsReadFromTheConfigFolder() throws Exception {
    String chain =
        """
        "tokenizer": {"type": "jamo_tokenizer", "user_dictionary": "nori.txt",
                      "decompound_mode": "mixed", "discard_punctuation": false},
        "filter": [{"type": "jamo_part_of_speech", "stoptags": ["E"]}, "jamo_dictionary_form"]
        """;
    assertThat(terms(chain, "루미넥탭을 읽었다.")).containsExactly("루미넥탭", "루미넥", "탭", "을", "읽다", ".");
  }

  @Test
  void rulesMayBeInJamosOwnFormat() throws Exception {
    String chain =
        """
        "tokenizer": {"type": "jamo_tokenizer", "user_dictionary_format": "jamo",
                      "user_dictionary_rules": ["루미넥 프로\\tNNP"]}
        """;
    assertThat(terms(chain, "루미넥 프로를")).containsExactly("루미넥 프로", "를");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "user_dictionary": "../outside.txt"   | is outside the config folder
          "user_dictionary": "HOME/outside.txt" | is outside the config folder
          "user_dictionary": "missing.txt"      | cannot read user_dictionary missing.txt
          "user_dictionary": "cp949.txt"        | cp949.txt is not UTF-8
          "user_dictionary": "other.yml"        | other.yml has bad lines
          "user_dictionary_rules": ["책 공책"]   | dictionary:1:
          "user_dictionary": "nori.txt", "user_dictionary_rules": ["책"] | not both
          "decompound_mode": "both"             | expected none, discard or mixed
          "stoptags": ["NOUN"]                  | no tag NOUN
          """)
  void aBadSettingIsRefusedWithItsCause(String setting, String message) throws Exception {
    String index =
        """
        {"settings": {"analysis": {"analyzer": {"korean": {"type": "jamo", %s}}}}}
        """
            .formatted(setting.replace("HOME", home.toString()));
    HttpResponse<String> answer = node.send("PUT", "/refused?error_trace", index);
    assertThat(answer.body()).contains(message).doesNotContain("a-private-value");
    assertThat(answer.statusCode()).isEqualTo(400);
  }

  private static List<String> terms(String chain, String text) throws Exception {
    HttpResponse<String> answer =
        node.send("POST", "/_analyze", "{%s, \"text\": \"%s\"}".formatted(chain, text));
    assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
    return ((List<?>) json(answer.body()).get("tokens"))
        .stream().map(token -> (String) ((Map<?, ?>) token).get("token")).toList();
  }

  private static Map<String, Object> json(String text) {
    return XContentHelper.convertToMap(JsonXContent.jsonXContent, text, false);
  }
}
