package org.jamoparser.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.jamoparser.cli.server.TestServer.json;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jamoparser.cli.Programs;
import org.jamoparser.cli.Run;
import org.jamoparser.server.ParseServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** What the two protocols answer. */
@Timeout(60)
class ApiTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String TEXT = "😀 비가  온다. 동생이 \"책\"을 읽었다.\n";

  /** More than one slice. */
  private static final String LONG = TEXT.repeat(130);

  private static ParseServer running;
  private static TestServer server;

  @BeforeAll
  static void start() throws InterruptedException {
    running = TestServer.start(0, 64);
    running.warmUp(Duration.ZERO);
    server = new TestServer(running.uri());
  }

  @AfterAll
  static void stop() {
    running.close();
  }

  private static String process(String parameters, String data) throws Exception {
    String form = parameters + "&data=" + URLEncoder.encode(data, UTF_8);
    var response =
        server
            .post("process", "application/x-www-form-urlencoded", BodyPublishers.ofString(form))
            .join();
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return JSON.readTree(response.body()).get("result").asString();
  }

  private static void assertRefused(HttpResponse<String> response, int status, String cause) {
    assertThat(response.body()).contains(cause);
    assertThat(response.statusCode()).isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource({"text,conllu", "lines,jsonl", "tokens,tree", "text,svg", "documents,spaced"})
  void answersEqualTheCommands(String input, String output) {
    assertThat(server.parse(json(LONG, input, output)).body())
        .isEqualTo(Run.withInput(LONG, "parse", "--input", input, "--output", output).out());
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "lines"})
  void jsonFollowsItsOpenApiDescription(String input) throws Exception {
    JsonNode description = JSON.readTree(server.get("openapi.json").body());
    JsonNode answer = JSON.readTree(server.parse(json(LONG, input, "json")).body());
    assertThat(answer.get("sentences").size()).isEqualTo(input.equals("text") ? 260 : 130);
    assertConforms(answer, description.at("/components/schemas/Analysis"), description);
    description
        .get("paths")
        .propertyNames()
        .forEach(path -> assertThat(server.get(path).statusCode()).isNotEqualTo(404));
  }

  @Test
  void requestsOfDifferentSchemesAreAnsweredTogether() throws Exception {
    List<String> schemes = List.of("klue", "gsd", "ud", "klue", "gsd", "ud");
    var answers =
        schemes.stream()
            .map(
                scheme ->
                    JSON.valueToTree(Map.of("text", TEXT, "scheme", scheme, "output", "conllu"))
                        .toString())
            .map(body -> server.post("v1/parse", "application/json", BodyPublishers.ofString(body)))
            .toList();
    for (int i = 0; i < schemes.size(); i++) {
      assertThat(answers.get(i).join().body())
          .isEqualTo(Run.withInput(TEXT, "parse", "--scheme", schemes.get(i)).out());
    }
    assertRefused(
        server.parse("{\"text\": \"비\", \"scheme\": \"penn\"}"),
        400,
        "scheme: expected one of [ud, gsd, klue]");
  }

  @Test
  void eachOfSeveralTextsGetsItsOwnAnswerUnderItsId() throws Exception {
    List<Object> texts =
        new ArrayList<>(
            List.of(Map.of("id", "a\"b", "text", LONG), "", Map.of("text", TEXT, "id", 7.5)));
    IntStream.range(0, 400).forEach(i -> texts.add(i + "번 버스가 온다."));
    JsonNode results =
        JSON.readTree(server.parse(JSON.writeValueAsString(Map.of("texts", texts))).body())
            .get("results");

    assertThat(results).hasSize(texts.size());
    assertThat(results.valueStream().limit(4).map(each -> each.get("id").toString()))
        .containsExactly("\"a\\\"b\"", "1", "7.5", "3");
    for (var text : Map.of(0, LONG, 1, "", 2, TEXT, 402, "399번 버스가 온다.").entrySet()) {
      JsonNode alone = JSON.readTree(server.parse(json(text.getValue(), "text", "json")).body());
      assertThat(results.get(text.getKey()).get("sentences")).isEqualTo(alone.get("sentences"));
    }
    assertThat(JSON.readTree(server.parse("{\"texts\": []}").body()).get("results")).isEmpty();
    assertRefused(
        server.parse("{\"texts\": [\"비\", {\"id\": 1}]}"), 400, "texts[1]: expected an object");
    assertRefused(server.parse("{\"texts\": [], \"text\": \"비\"}"), 400, "or else");
    assertRefused(
        server.parse("{\"texts\": [" + "\"\",".repeat(10_000) + "\"\"]}"), 400, "at most 10000");
  }

  @Test
  void treesCanBeLeftOut() {
    assertThat(
            server.parse("{\"text\": \"비가 온다.\", \"tree\": false, \"output\": \"jsonl\"}").body())
        .isEqualTo(Run.withInput("비가 온다.", "parse", "--no-tree", "--output", "jsonl").out())
        .doesNotContain("head");
    assertRefused(
        server.parse("{\"text\": \"비\", \"tree\": false, \"output\": \"svg\"}"),
        400,
        "draws trees");
  }

  @Test
  void udpipeHasAModelIdForEachScheme() throws Exception {
    JsonNode models = JSON.readTree(server.get("models").body());
    assertThat(models.get("schemes").toString()).isEqualTo("[\"ud\",\"gsd\",\"klue\"]");
    assertThat(models.get("models").has("korean-gsd-klue")).isTrue();
    assertThat(process("tokenizer&parser&model=korean-gsd-klue", "비가 온다.")).contains("NP_SBJ");
    assertThat(server.get("process?data=x&model=korean-gsd-penn").statusCode()).isEqualTo(400);
  }

  private static void assertConforms(JsonNode value, JsonNode given, JsonNode description) {
    JsonNode schema =
        given.has("$ref") ? description.at(given.get("$ref").asString().substring(1)) : given;
    String type = value.isInt() ? "integer" : value.getNodeType().name();
    assertThat(schema.path("type").asString()).as("%s", value).isEqualToIgnoringCase(type);
    schema.path("required").forEach(name -> assertThat(value.has(name.asString())).isTrue());
    value
        .properties()
        .forEach(
            field ->
                assertConforms(
                    field.getValue(), schema.get("properties").path(field.getKey()), description));
    if (value.isArray()) {
      value.forEach(item -> assertConforms(item, schema.get("items"), description));
    }
  }

  @Test
  void concurrentRequestsShareBatchesAndGetTheirOwnAnswers() {
    List<String> bodies =
        IntStream.range(0, 32)
            .mapToObj(i -> json(i == 0 ? LONG.repeat(4) : i + "번 버스가 온다.", "text", "json"))
            .toList();
    double before = server.metric("jamo_batches_total");
    var answers =
        bodies.stream()
            .map(body -> server.post("v1/parse", "application/json", BodyPublishers.ofString(body)))
            .toList();
    List<String> together = answers.stream().map(answer -> answer.join().body()).toList();
    assertThat(server.metric("jamo_batches_total") - before).isLessThan(31 + 6);
    assertThat(together).isEqualTo(bodies.stream().map(body -> server.parse(body).body()).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                  | expected a JSON object
          비가 온다                             | expected a JSON object
          {"text": "a"                        | expected a JSON object
          {"text": "a"} {}                    | found more after it
          {}                                  | expected the field
          {"text": 1}                         | text: expected a string
          {"text": "a", "text": "b"}          | found twice
          {"txet": "a"}                       | found 'txet'
          {"text": "\\ud800"}                 | half of a surrogate pair
          {"text": "a", "output": "xml"}      | output: expected one of
          {"text": "1 a", "input": "conllu"}  | text:1: expected 10 tab-separated columns
          """)
  void badInputGets400WithItsCause(String body, String cause) {
    assertRefused(server.parse(body), 400, cause);
  }

  @Test
  void aFaultAfterTheFirstSliceIsStill400() {
    assertRefused(
        server.parse(json(LONG + LONG + "말 ".repeat(2001), "tokens", "json")), 400, "text:261: ");
  }

  @Test
  void otherEncodingsAreRefused() {
    byte[] body = json("비가 온다.", "text", "json").getBytes(Charset.forName("MS949"));
    assertRefused(
        server.post("v1/parse", "application/json", BodyPublishers.ofByteArray(body)).join(),
        400,
        "not valid UTF-8");
    assertRefused(server.get("process?tokenizer&data=%BA%F1"), 400, "UTF-8");
  }

  @Test
  void aBodyOverTheLimitGets413WithOrWithoutItsLength() {
    byte[] body = new byte[TestServer.MAX_BODY + 1];
    for (var publisher :
        List.of(
            BodyPublishers.ofByteArray(body),
            BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))) {
      assertRefused(
          server.post("v1/parse", "application/json", publisher).join(),
          413,
          "at most 100000 bytes");
    }
    assertThat(server.parse("{\"text\":\"\"}" + " ".repeat(TestServer.MAX_BODY - 11)).body())
        .endsWith("\"sentences\":[]}\n");
  }

  @Test
  void udpipeStagesAreSwitchedOnByPresence() throws Exception {
    assertThat(process("tokenizer=ranges&tagger=&parser", LONG))
        .isEqualTo(Run.withInput(LONG, "parse").out());
    String split = process("tokenizer=normalized_spaces", "비가  온다.");
    assertThat(split).contains("1\t비가" + "\t_".repeat(8) + "\n");
    assertThat(process("tagger", split)).contains("1\t비가\t비+가\tNOUN\tNNG+JKS\t_\t_\t_\t_\t_\n");
    assertThat(process("parser", split)).contains("1\t비가\t_\t_\t_\t_\t2\tnsubj\t_\t_\n");
    assertThat(process("", split)).isEqualTo(split);
  }

  @Test
  void udpipeStagesAreSwitchedOffByNone() throws Exception {
    assertThat(process("tokenizer&tagger=none&parser=none", TEXT))
        .isEqualTo(process("tokenizer", TEXT));
  }

  @Test
  void parametersAreBoundedInNumberAndLength() {
    assertRefused(server.get("process?data" + "&a".repeat(100)), 400, "at most 100 parameters");
    assertRefused(
        server.get("process?data&model=" + "a".repeat(10_001)), 400, "at most 10000 bytes");
    assertRefused(server.get("process?data=" + "a".repeat(70_000)), 414, "URI Too Long\n");
    assertRefused(
        server
            .post(
                "process", "application/x-www-form-urlencoded", BodyPublishers.ofString("data=%4"))
            .join(),
        400,
        "percent-encoded");
  }

  @Test
  void udpipeFormatsConvert() throws Exception {
    assertThat(process("input=vertical&output=horizontal", "10 000\tx\n원\n\n\n끝"))
        .isEqualTo("10\u00a0000 원\n끝\n");
    assertThat(process("input=horizontal&output=vertical", "비가 온다.\n끝"))
        .isEqualTo("비가\n온다.\n\n끝\n\n");
    assertThat(process("tokenizer=presegmented&output=horizontal", "비가 온다. 춥다."))
        .isEqualTo("비가 온다 . 춥다 .\n");
    assertThat(process("tokenizer&input=ignored&output=plaintext", TEXT)).isEqualTo(TEXT);
  }

  @Test
  void udpipeFormatsTakeOptions() throws Exception {
    String text = "비가  온다. 춥다.\n\n끝";
    assertThat(process("tokenizer&output=plaintext%3Dnormalized_spaces", text))
        .isEqualTo("비가 온다.\n춥다.\n\n끝\n");
    assertThat(process("tokenizer&output=vertical%3Dparagraphs", "비\n\n끝"))
        .isEqualTo("비\n\n\n끝\n\n");
    String conllu = process("tokenizer&output=conllu%3Dv2", text);
    assertThat(process("input=conllu%3Dv2&output=horizontal%3Dparagraphs", conllu))
        .isEqualTo("비가 온다 .\n춥다 .\n\n끝\n");
  }

  /** Udapi comes with the official scorer. Its multipart requests are those of UDPipe's client. */
  @Test
  void udapisUdpipeClientNeedsOnlyTheAddress(@TempDir Path folder) throws Exception {
    Optional<Path> scorer = Programs.find("udeval");
    assumeTrue(scorer.isPresent(), "udeval is not on the PATH");
    String script =
        """
    import os, sys
    os.environ['no_proxy'] = '*'
    from udapi.core.root import Root
    from udapi.tool.udpipeonline import UDPipeOnline
    client = UDPipeOnline('korean-gsd-ud-2.10-220711', server=sys.argv[1].rstrip('/'))
    print(client.list_models(), client.segment_text('비가 온다. 춥다.'))
    root = Root()
    root.text = '동생이 책을 읽었다.'
    client.tokenize_tag_parse_tree(root)
    client.tag_parse_tree(root)
    print([(node.lemma, node.parent.ord) for node in root.descendants])
    print(client.perform_request({'data': '비가 온다.', 'tokenizer': '', 'output': 'horizontal'}))
    """;
    String python = Files.readAllLines(scorer.get()).get(0).substring("#!".length());
    Path file = Files.writeString(folder.resolve("client.py"), script);
    assertThat(Programs.run(python, "-Xutf8", file.toString(), running.uri().toString()))
        .isEqualTo(
            """
    ['korean-gsd', 'korean-gsd-ud', 'korean-gsd-gsd', 'korean-gsd-klue'] ['비가 온다.', '춥다.']
    [('동생+이', 3), ('책+을', 3), ('읽+었+다', 0), ('.', 3)]
    비가 온다 .

    """);
  }

  @Test
  void udpipeTakesMultipartWithAQuotedBoundary() throws Exception {
    String part =
        "--==1==\r\nContent-Type: text/plain; charset=\"utf-8\"\r\nContent-Transfer-Encoding: 8bit\r\nContent-Disposition: form-data; name=\"%s\"\r\n\r\n%s\r\n";
    String body = part.formatted("tokenizer", "") + part.formatted("data", LONG) + "--==1==--\r\n";
    String type = "multipart/form-data; boundary=\"==1==\"";
    String answer = server.post("process", type, BodyPublishers.ofString(body)).join().body();
    assertThat(JSON.readTree(answer).get("result").asString())
        .isEqualTo(process("tokenizer", LONG));
    assertRefused(
        server.post("process", type, BodyPublishers.ofString(part)).join(), 400, "multipart");
  }

  @Test
  void udpipeErrorsArePlainText() throws Exception {
    String model = JSON.readTree(server.get("models").body()).get("default_model").asString();
    for (String name : List.of(model, model.split("-", -1)[0], model + "-ud-2.10-220711", "ko")) {
      assertThat(server.get("process?data&model=" + name).statusCode()).isEqualTo(200);
    }
    assertRefused(server.get("process?data&model=english"), 400, "found 'english'");
    assertRefused(server.get("process?data&tokenizer=joint"), 400, "found 'joint'");
    assertRefused(server.get("process"), 400, "'data'");
    assertRefused(
        server.post("process", "text/plain", BodyPublishers.ofString("a")).join(),
        415,
        "multipart/form-data");
    assertRefused(server.get("v1/parse"), 405, "expected POST");
    assertRefused(server.get("nothing"), 404, "no such path");
    assertThat(server.get("process").headers().firstValue("Content-Type"))
        .contains("text/plain; charset=utf-8");
  }

  @Test
  void theManualsExamplesPrintWhatItSays() throws Exception {
    assumeTrue(Programs.find("curl").isPresent(), "curl is not on the PATH");
    String manual =
        Files.readString(Path.of(System.getProperty("jamo.checkout"), "docs/server.md"));
    List<MatchResult> examples =
        Pattern.compile("```sh\n(curl .*?)```\n\n```\\w+\n(.*?)```", Pattern.DOTALL)
            .matcher(manual)
            .results()
            .toList();
    assertThat(examples).hasSize(3);
    Path script = Files.createTempFile("manual", ".sh");
    Files.writeString(
        script,
        examples.stream()
            .map(e -> e.group(1))
            .collect(joining())
            .replace("http://127.0.0.1:8080/", server.uri().toString()));
    String confidence = "\\d\\.\\d{3}";
    assertThat(Programs.run("sh", script.toString()).replaceAll(confidence, "#"))
        .isEqualToIgnoringWhitespace(
            examples.stream().map(e -> e.group(2)).collect(joining()).replaceAll(confidence, "#"));
    Files.delete(script);
  }
}
