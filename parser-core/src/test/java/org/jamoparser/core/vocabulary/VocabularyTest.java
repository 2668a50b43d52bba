package org.jamoparser.core.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VocabularyTest {
  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 7, 8, 255, 1024})
  void findsWhatAListFinds(int size) {
    List<String> entries = Stream.generate(this::word).distinct().limit(size).toList();
    Vocabulary vocabulary = Vocabulary.of(entries);
    for (String word :
        Stream.concat(entries.stream(), Stream.generate(this::word).limit(500)).toList()) {
      assertThat(vocabulary.indexOf("앞" + word + "뒤", 1, 1 + word.length()))
          .isEqualTo(entries.indexOf(word));
    }
  }

  private String word() {
    int length = random.nextInt(6);
    return new String(random.ints(length, '가', '가' + 6).toArray(), 0, length);
  }
}
