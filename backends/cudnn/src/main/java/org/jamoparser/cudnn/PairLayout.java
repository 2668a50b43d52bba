package org.jamoparser.cudnn;

import org.jamoparser.core.ops.Pairs;
import org.jamoparser.core.ops.Sequences;

/**
 * What the pair kernels know of {@link Pairs}.
 *
 * @param size how many scores there are
 * @param sentences on the card, for each word: its sentence's first row, length and first score
 * @param distanceOf on the card: the middle of a table of distance classes, by head - dependent
 */
record PairLayout(int size, long sentences, long distanceOf) {
  static PairLayout upload(Sequences sentences, Program program) {
    int[] blocks = Pairs.starts(sentences);
    int[] owners = sentences.owners();
    int[] words = new int[3 * owners.length];
    int longest = 0;
    for (int word = 0; word < owners.length; word++) {
      words[3 * word] = sentences.start(owners[word]);
      words[3 * word + 1] = sentences.length(owners[word]);
      words[3 * word + 2] = blocks[owners[word]];
      longest = Math.max(longest, sentences.length(owners[word]));
    }
    int[] classes = new int[2 * longest];
    for (int head = 0; head < classes.length; head++) {
      classes[head] = Pairs.distance(longest, head);
    }
    return new PairLayout(
        blocks[sentences.count()],
        program.upload(words),
        program.upload(classes) + (long) longest * Integer.BYTES);
  }

  /** Ends a command's arguments with the layout. */
  Command describe(Command command) {
    return command.with(Pairs.DISTANCES).uploaded(sentences).uploaded(distanceOf);
  }
}
