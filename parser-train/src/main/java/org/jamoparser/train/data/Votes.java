package org.jamoparser.train.data;

import java.util.List;
import java.util.Set;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.ops.Pairs;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.train.backend.Targets;
import org.jamoparser.train.config.Column;

/** The teachers' mean distributions so far; those of a column that is not taught are empty. */
record Votes(
    int task,
    Batch batch,
    int[] heads,
    float[] arcs,
    float[] labels,
    float[] upos,
    float[] syllables) {

  static Votes blank(int task, Tagset tagset, Batch batch, Set<Column> columns) {
    int tokens = batch.tokens();
    int characters = columns.contains(Column.MORPHEMES) ? batch.syllables().rows() : 0;
    return new Votes(
        task,
        batch,
        new int[tokens],
        new float[Pairs.starts(batch.sentences())[batch.sentences().count()]],
        new float[tokens * tagset.labels().size()],
        new float[columns.contains(Column.UPOS) ? tokens * tagset.upos().size() : 0],
        new float[characters * tagset.syllables().size()]);
  }

  TrainingBatch asTargets(List<TrainingBatch> further) {
    return new TrainingBatch(
        task,
        batch,
        List.of(),
        heads,
        new Targets.Distributions(arcs),
        new Targets.Distributions(labels),
        new Targets.Distributions(upos),
        new Targets.Distributions(syllables),
        further);
  }
}
