package org.jamoparser.train.segment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** All the passes over some corpora, as passages in a random order that are retyped when read. */
final class Passages {
  private record Plan(Corpus corpus, List<String> sentences) {}

  private final List<Plan> plans = new ArrayList<>();
  private final Retyping retyping;

  Passages(List<Corpus> corpora, Random random) {
    retyping = new Retyping(random);
    for (Corpus corpus : corpora) {
      for (int pass = 0; pass < corpus.passes(); pass++) {
        List<String> order = new ArrayList<>(corpus.sentences());
        Collections.shuffle(order, random);
        for (int from = 0, to; from < order.size(); from = to) {
          to = Math.min(order.size(), from + retyping.size());
          plans.add(new Plan(corpus, order.subList(from, to)));
        }
      }
    }
    Collections.shuffle(plans, random);
  }

  int size() {
    return plans.size();
  }

  Stream<Passage> stream() {
    return plans.stream().map(plan -> retyping.passage(plan.corpus().style(), plan.sentences()));
  }
}
