package org.jamoparser.internal.engine;

import java.util.ArrayList;
import java.util.List;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.morph.WordView;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.WordEncoder;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.internal.cpu.Kernels;

/**
 * Decides how much goes into a batch, from the scratch space that a model's layers take for it. The
 * estimates are upper bounds: they suppose that no word or character repeats or is in a cache.
 */
final class BatchBudget {
  /** A batch's characters: enough to fill the kernel's tiles, few enough to stay in the cache. */
  private static final int FULL_CHARACTERS = 1400;

  private final long bytes;

  // Floats. Words are encoded first, and the layers above them then reuse that space.
  private final long encodingPerToken;
  private final long encodingPerCharacter;
  private final long scoringPerToken;
  private final long scoringPerCharacter;
  private final long perSentence;

  BatchBudget(Model model, long bytes) {
    this.bytes = bytes;
    Architecture sizes = model.architecture();
    long spelling = sizes.spelling();
    long hidden = sizes.hidden();
    long wordVector =
        (long) sizes.spelled()
            + sizes.words()
            + model.lexicon().vectorWidth()
            + (sizes.wordNgrams() > 0 ? WordEncoder.NGRAM_WIDTH : 0);
    encodingPerToken = 16 * hidden + 18 * spelling + 3 * wordVector;
    encodingPerCharacter = 32 * spelling + 2L * sizes.characters() + 2L * sizes.syllable();
    int classes = 0;
    for (Scheme scheme : model.schemes()) {
      classes = Math.max(classes, scheme.tagset().labels().size() + scheme.tagset().upos().size());
    }
    scoringPerToken =
        12 * hidden * sizes.layers()
            + 10L * (sizes.arc() + sizes.label())
            + sizes.syllable()
            + classes;
    scoringPerCharacter = 5L * sizes.syllable() + model.tagset().syllables().size();
    perSentence = 14 * hidden * sizes.layers(); // The LSTMs' gates and states.
  }

  long bytes() {
    return bytes;
  }

  /** The bytes of scratch space that a sentence takes if it is run whole. */
  long cost(List<String> forms) {
    long tokens = forms.size();
    return linearCost(tokens, characters(forms)) + Float.BYTES * (perSentence + tokens * tokens);
  }

  private long linearCost(long tokens, long characters) {
    return Float.BYTES
        * Math.max(
            tokens * encodingPerToken + characters * encodingPerCharacter,
            tokens * scoringPerToken + characters * scoringPerCharacter);
  }

  private static int characters(List<String> forms) {
    int characters = 0;
    for (String form : forms) {
      characters += characters(form);
    }
    return characters;
  }

  private static int characters(String form) {
    return WordView.of(form).length();
  }

  /** Returns how many of the first sentences make a batch: one at least. */
  int batchSize(List<Tokens> sentences) {
    long cost = 0;
    int characters = 0;
    for (int count = 0; count < sentences.size(); count++) {
      // An LSTM step has a row for each sentence, so whole tiles of sentences are best.
      int pastTile = count % Kernels.TILE_ROWS;
      if (characters >= (pastTile == 0 ? FULL_CHARACTERS : 2 * FULL_CHARACTERS)) {
        return count;
      }
      List<String> forms = sentences.get(count).forms();
      characters += characters(forms);
      cost += cost(forms);
      if (cost > bytes) {
        return count > pastTile ? count - pastTile : Math.max(1, count);
      }
    }
    return sentences.size();
  }

  /** Cuts a sentence into runs of words that each take at most half the budget, or are one word. */
  List<List<String>> chunks(List<String> forms) {
    List<List<String>> chunks = new ArrayList<>();
    int from = 0;
    for (int to = 0, characters = 0; to < forms.size(); to++) {
      int length = characters(forms.get(to));
      if (to > from && linearCost(to - from + 1, characters + length) > bytes / 2) {
        chunks.add(forms.subList(from, to));
        from = to;
        characters = 0;
      }
      characters += length;
    }
    chunks.add(forms.subList(from, forms.size()));
    return chunks;
  }
}
