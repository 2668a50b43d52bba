package org.jamoparser.train.data;

import java.util.ArrayList;
import java.util.List;
import org.jamoparser.core.decode.SpanningTree;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.net.Pairs;
import org.jamoparser.core.net.Sequences;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.network.Tagset;
import org.jamoparser.core.network.Vocabulary;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.Kernels;
import org.jamoparser.internal.cpu.Softmax;
import org.jamoparser.internal.engine.Engine;
import org.jspecify.annotations.Nullable;

/** Models whose averaged distributions on raw text are a student's targets. Thread-safe. */
public final class Teachers {
  private final Tagset student;
  private final List<Teacher> teachers = new ArrayList<>();

  /** Each array gives the student's id for each of the teacher's. */
  private record Teacher(Engine engine, int[] labels, int[] upos, int[] syllables) {}

  /** Takes biaffine models; what one knows and the student does not is dropped. */
  public Teachers(List<Model> models, Tagset student) {
    this.student = student;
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

  private static int[] ids(Vocabulary from, Vocabulary to) {
    return from.entries().stream().mapToInt(to::indexOf).toArray();
  }

  public Lesson label(List<List<String>> sentences) {
    Lesson lesson = Lesson.blank(0, student, Batch.of(sentences), List.of());
    consult(0, lesson);
    return lesson;
  }

  /** Labels depend on the tree that all agree on, so each pass stays open until the last is in. */
  private Lesson consult(int index, Lesson lesson) {
    Sequences sentences = lesson.batch().sentences();
    int[] starts = Pairs.starts(sentences);
    if (index == teachers.size()) {
      for (int s = 0; s < sentences.count(); s++) {
        int[] heads = SpanningTree.decode(lesson.arcs(), starts[s], sentences.length(s));
        System.arraycopy(heads, 0, lesson.heads(), sentences.start(s), heads.length);
      }
      return lesson;
    }
    Teacher teacher = teachers.get(index);
    return teacher
        .engine()
        .run(
            lesson.batch(),
            pass -> {
              addArcs(pass.arcs(), sentences, lesson.arcs());
              add(pass.upos(), teacher.upos(), lesson.upos());
              add(pass.syllables(), teacher.syllables(), lesson.syllables());
              consult(index + 1, lesson);
              add(pass.labels(lesson.heads()), teacher.labels(), lesson.labels());
              return lesson;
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
