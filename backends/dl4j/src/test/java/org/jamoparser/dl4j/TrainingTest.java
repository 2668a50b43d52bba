package org.jamoparser.dl4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jamoparser.train.Trainer;
import org.jamoparser.train.config.Config;
import org.jamoparser.train.data.DataFiles;
import org.jamoparser.train.yaml.ConfigLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.ObjectMapper;

class TrainingTest {
  private static final String CONFIG =
      """
      threads: 1
      batch_tokens: 60
      data: {train: tiny-dev.conllu, dev: tiny-dev.conllu}
      network: {jamo: 8, hidden: 12, arc: 10, label: 10}
      optimiser: {rate: 0.02}
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "network.decoder=transition",
        "network.decoder=biaffine network.upos=true network.syllable=9 network.ngrams=64 network.characters=4 network.residual=true noise.dropout=0.2"
      })
  void aRunThatChangesBackEndFollowsTheCpu(String settings) throws IOException {
    train("cpu-only", settings + " backend=cpu epochs=3");

    train("mixed", settings + " backend=dl4j-cpu epochs=1");
    train("mixed", settings + " backend=cpu epochs=2");
    train("mixed", settings + " backend=dl4j-cpu epochs=3");

    for (int epoch = 0; epoch < 3; epoch++) {
      assertThat(loss("mixed", epoch)).isCloseTo(loss("cpu-only", epoch), withinPercentage(0.5));
    }
    assertThat(loss("mixed", 2)).isLessThan(loss("mixed", 0));
  }

  @Test
  void theModelParsesWithTheInferenceJarsAlone() throws IOException {
    train("run", "backend=dl4j-cpu epochs=1");
    Path program =
        Files.writeString(
            folder.resolve("Parse.java"),
            """
            class Parse {
              public static void main(String[] args) {
                var parser = org.jamoparser.Parser.load(java.nio.file.Path.of(args[0]));
                var sentence = parser.parseTokens(java.util.List.of("a", "b", "c"));
                System.out.println(sentence.tokens().size() + " tokens, " + sentence.root().label());
              }
            }
            """);
    String inference =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .filter(entry -> entry.matches(".*(parser-core|parser-infer|slf4j-api).*"))
            .collect(Collectors.joining(File.pathSeparator));

    String output = Jvm.run(inference, program, folder.resolve("run/model.jamo"));

    assertThat(output).contains("3 tokens, root");
  }

  private void train(String run, String settings) throws IOException {
    Path file = Files.writeString(folder.resolve("config.yaml"), CONFIG);
    Config config = ConfigLoader.load(file, List.of(settings.split(" ", -1)), Config.class);
    DataFiles data = new DataFiles(Jvm.EXAMPLES, file);
    assertThat(Trainer.train(config, data, folder.resolve(run), true, (epoch, tokens) -> true))
        .isTrue();
  }

  private double loss(String run, int epoch) throws IOException {
    List<String> lines = Files.readAllLines(folder.resolve(run).resolve("metrics.jsonl"));
    return new ObjectMapper().readTree(lines.get(epoch)).get("loss").asDouble();
  }
}
