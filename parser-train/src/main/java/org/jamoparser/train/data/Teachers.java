package org.jamoparser.train.data;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.decode.SpanningTree;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.morph.SyllableLabel;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.ops.Pairs;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.Kernels;
import org.jamoparser.internal.cpu.Softmax;
import org.jamoparser.internal.engine.Engine;
import org.jamoparser.internal.engine.ForwardPass;
import org.jamoparser.train.config.Column;
import org.jspecify.annotations.Nullable;

/**
 * Models whose averaged distributions on raw text are a student's targets. Each encodes a batch
 * once, and teaches from that every scheme that it shares with the student. Thread-safe.
 */
public final class Teachers {
  /** By the student's task. */
  private final SortedMap<Integer, StudentTask> tasks = new TreeMap<>();

  private final List<Teacher> teachers = new ArrayList<>();

  private record Teacher(Engine engine, List<SharedScheme> schemes) {}

  /** One scheme from one teacher. Each array gives the student's id for each of the teacher's. */
  private record SharedScheme(int task, Engine engine, int[] labels, int[] upos, int[] syllables) {}

  private static final class StudentTask {
    final Tagset tagset;
    final Set<Column> columns;
    int teachers;

    StudentTask(Tagset tagset, Set<Column> columns) {
      this.tagset = tagset;
      this.columns = columns;
    }
  }

  /**
   * Adds a biaffine model, which errors call {@code name}; labels that the student lacks are
   * dropped.
   *
   * @param student its schemes, of which those from {@code first} on are taught
   * @param columns what its main scheme learns; the others learn trees and UPOS
   */
  public void add(String name, Model model, List<Scheme> student, int first, Set<Column> columns) {
    Teacher teacher = new Teacher(new Engine(model), new ArrayList<>());
    for (int task = first; task < student.size(); task++) {
      Scheme scheme = student.get(task);
      int index = model.indexOf(scheme.name());
      if (index < 0
          && task == 0
          && (scheme.name().equals(Scheme.UNNAMED)
              || model.defaultScheme().equals(Scheme.UNNAMED))) {
        index = model.indexOf(model.defaultScheme());
      }
      if (index >= 0) {
        Set<Column> taught = task == 0 ? columns : Set.of(Column.TREE, Column.UPOS);
        tasks.computeIfAbsent(task, unused -> new StudentTask(scheme.tagset(), taught)).teachers++;
        Scheme own = model.schemes().get(index);
        Tagset knows =
            new Tagset(
                own.tagset().labels(),
                own.tagset().rootLabel(),
                own.tagset().upos(),
                model.tagset().syllables());
        requireSameLabels(name, knows, scheme.tagset(), taught);
        teacher
            .schemes()
            .add(
                new SharedScheme(
                    task,
                    teacher.engine().withScheme(own.name()),
                    ids(knows.labels(), scheme.tagset().labels()),
                    ids(knows.upos(), scheme.tagset().upos()),
                    ids(knows.syllables(), scheme.tagset().syllables())));
      }
    }
    if (teacher.schemes().isEmpty()) {
      throw new JamoException(
          "%s cannot teach: it has the schemes %s, and this model has %s"
              .formatted(name, model.schemeNames(), student.stream().map(Scheme::name).toList()));
    }
    teachers.add(teacher);
  }

  /**
   * Refuses a teacher of another scheme. Rare labels may differ between samples of one treebank, so
   * only the teacher's most frequent are looked for.
   */
  private static void requireSameLabels(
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

  public TrainingBatch label(List<List<String>> sentences) {
    Batch batch = Batch.of(sentences);
    SortedMap<Integer, Votes> votes = new TreeMap<>();
    tasks.forEach((id, task) -> votes.put(id, Votes.blank(id, task.tagset, batch, task.columns)));
    consult(0, batch, votes);
    Votes first = requireNonNull(votes.remove(tasks.firstKey()));
    return first.asTargets(votes.values().stream().map(v -> v.asTargets(List.of())).toList());
  }

  /** Labels depend on the tree that all agree on, so each pass stays open until the last is in. */
  private void consult(int index, Batch batch, Map<Integer, Votes> labelled) {
    if (index == teachers.size()) {
      labelled.values().forEach(Teachers::chooseHeads);
      return;
    }
    Teacher teacher = teachers.get(index);
    teacher
        .engine()
        .run(
            batch,
            encoded -> {
              for (SharedScheme scheme : teacher.schemes()) {
                ForwardPass pass = scheme.engine().rescore(encoded);
                Votes targets = requireNonNull(labelled.get(scheme.task()));
                float share = share(scheme);
                addArcs(pass.arcs(), batch.sentences(), share, targets.arcs());
                add(
                    targets.upos().length > 0 ? pass.upos() : null,
                    scheme.upos(),
                    share,
                    targets.upos());
                add(
                    targets.syllables().length > 0 ? pass.syllables() : null,
                    scheme.syllables(),
                    share,
                    targets.syllables());
              }
              consult(index + 1, batch, labelled);
              for (SharedScheme scheme : teacher.schemes()) {
                Votes targets = requireNonNull(labelled.get(scheme.task()));
                CpuMatrix scores = scheme.engine().rescore(encoded).labels(targets.heads());
                add(scores, scheme.labels(), share(scheme), targets.labels());
              }
              return labelled;
            });
  }

  private float share(SharedScheme scheme) {
    return 1f / requireNonNull(tasks.get(scheme.task())).teachers;
  }

  private static void chooseHeads(Votes labelled) {
    Sequences sentences = labelled.batch().sentences();
    int[] starts = Pairs.starts(sentences);
    for (int s = 0; s < sentences.count(); s++) {
      int[] heads = SpanningTree.decode(labelled.arcs(), starts[s], sentences.length(s));
      System.arraycopy(heads, 0, labelled.heads(), sentences.start(s), heads.length);
    }
  }

  private static void addArcs(CpuMatrix scores, Sequences sentences, float share, float[] targets) {
    int at = scores.offset;
    for (int owner : sentences.owners()) {
      Softmax.apply(Kernels.fastest(), scores.data, at, sentences.length(owner));
      at += sentences.length(owner);
    }
    Kernels.fastest().addScaled(share, scores.data, scores.offset, targets, 0, targets.length);
  }

  private static void add(@Nullable CpuMatrix scores, int[] ids, float share, float[] targets) {
    if (scores == null) {
      return;
    }
    int width = targets.length / scores.rows();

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
