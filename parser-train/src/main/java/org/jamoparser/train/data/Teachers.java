package org.jamoparser.train.data;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.decode.SpanningTree;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.morph.SyllableLabel;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.ops.Pairs;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.Kernels;
import org.jamoparser.internal.cpu.Softmax;
import org.jamoparser.internal.engine.Engine;
import org.jamoparser.train.backend.Targets;
import org.jamoparser.train.config.Column;
import org.jspecify.annotations.Nullable;

/** Models whose averaged distributions on raw text are a student's targets. Thread-safe. */
public final class Teachers {
  private final Tagset student;
  private final Set<Column> columns;
  private final List<Teacher> teachers = new ArrayList<>();

  /** Each array gives the student's id for each of the teacher's. */
  private record Teacher(Engine engine, int[] labels, int[] upos, int[] syllables) {}

  /** Takes biaffine models; what one knows and the student does not is dropped. */
  public Teachers(List<Model> models, Tagset student, Set<Column> columns) {
    this.student = student;
    this.columns = columns;
    for (Model model : models) {
      Tagset own = model.tagset();
      teachers.add(
          new Teacher(
              new Engine(model),
              ids(own.labels(), student.labels()),
              ids(own.upos(), student.upos()),
              ids(own.syllables(), student.syllables())));
    }
  }

  /**
   * Refuses a teacher of another scheme. Rare labels may differ between samples of one treebank, so
   * only the teacher's most frequent are looked for.
   */
  public static void requireSameLabels(
      String name, Tagset teacher, Tagset student, Set<Column> columns) {
    requireShared(name, "relations", teacher.labels().entries(), student.labels().entries());
    if (columns.contains(Column.UPOS)) {
      requireShared(name, "UPOS tags", teacher.upos().entries(), student.upos().entries());
    }
    if (columns.contains(Column.MORPHEMES)) {
      requireShared(
          name,
          "morpheme tags",
          SyllableLabel.tags(teacher.syllables().entries()),
          SyllableLabel.tags(student.syllables().entries()));
    }
  }

  private static void requireShared(
      String name, String what, Collection<String> taught, Collection<String> known) {
    List<String> missing =
        taught.stream()
            .limit((taught.size() + 3) / 4)
            .filter(label -> !known.contains(label))
            .toList();
    if (!known.isEmpty() && !missing.isEmpty()) {
      throw new JamoException(
          "%s cannot teach: the main treebank lacks its common %s %s; use a teacher that was trained on the same labels"
              .formatted(name, what, String.join(", ", missing)));
    }
  }

  private static int[] ids(Vocabulary from, Vocabulary to) {
    return from.entries().stream().mapToInt(to::indexOf).toArray();
  }

  /** The teachers' mean distributions so far; those of a column that is not taught are empty. */
  private record Votes(
      Batch batch, int[] heads, float[] arcs, float[] labels, float[] upos, float[] syllables) {}

  public TrainingBatch label(List<List<String>> sentences) {
    Batch batch = Batch.of(sentences);
    int tokens = batch.tokens();
    int characters = columns.contains(Column.MORPHEMES) ? batch.syllables().rows() : 0;
    Votes votes =
        new Votes(
            batch,
            new int[tokens],
            new float[Pairs.starts(batch.sentences())[batch.sentences().count()]],
            new float[tokens * student.labels().size()],
            new float[columns.contains(Column.UPOS) ? tokens * student.upos().size() : 0],
            new float[characters * student.syllables().size()]);
    consult(0, votes);
    return new TrainingBatch(
        0,
        batch,
        List.of(),
        votes.heads(),
        new Targets.Distributions(votes.arcs()),
        new Targets.Distributions(votes.labels()),
        new Targets.Distributions(votes.upos()),
        new Targets.Distributions(votes.syllables()));
  }

  /** Labels depend on the tree that all agree on, so each pass stays open until the last is in. */
  private Votes consult(int index, Votes labelled) {
    Sequences sentences = labelled.batch().sentences();
    int[] starts = Pairs.starts(sentences);
    if (index == teachers.size()) {
      for (int s = 0; s < sentences.count(); s++) {
        int[] heads = SpanningTree.decode(labelled.arcs(), starts[s], sentences.length(s));
        System.arraycopy(heads, 0, labelled.heads(), sentences.start(s), heads.length);
      }
      return labelled;
    }
    Teacher teacher = teachers.get(index);
    return teacher
        .engine()
        .run(
            labelled.batch(),
            pass -> {
              addArcs(pass.arcs(), sentences, labelled.arcs());
              add(labelled.upos().length > 0 ? pass.upos() : null, teacher.upos(), labelled.upos());
              add(
                  labelled.syllables().length > 0 ? pass.syllables() : null,
                  teacher.syllables(),
                  labelled.syllables());
              consult(index + 1, labelled);
              add(pass.labels(labelled.heads()), teacher.labels(), labelled.labels());
              return labelled;
            });
  }

  private void addArcs(CpuMatrix scores, Sequences sentences, float[] targets) {
    int at = scores.offset;
    for (int owner : sentences.owners()) {
      Softmax.apply(Kernels.fastest(), scores.data, at, sentences.length(owner));
      at += sentences.length(owner);
    }
    Kernels.fastest()
        .addScaled(1f / teachers.size(), scores.data, scores.offset, targets, 0, targets.length);
  }

  private void add(@Nullable CpuMatrix scores, int[] ids, float[] targets) {
    if (scores == null) {
      return;
    }
    int width = targets.length / scores.rows();
    float share = 1f / teachers.size();
    for (int row = 0; row < scores.rows(); row++) {
      Softmax.apply(Kernels.fastest(), scores.data, scores.at(row), ids.length);
      for (int i = 0; i < ids.length; i++) {
        if (ids[i] != Vocabulary.ABSENT) {
          targets[row * width + ids[i]] += share * scores.data[scores.at(row) + i];
        }
      }
    }
  }
}
