package org.jamoparser.train;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.Tensor;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.InputVocabularies;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.core.treebank.HeldOut;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.internal.pipeline.WordPieces;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.train.config.Column;
import org.jamoparser.train.config.Config;
import org.jamoparser.train.config.DataConfig;
import org.jamoparser.train.config.DistillationConfig;
import org.jamoparser.train.config.NetworkConfig;
import org.jamoparser.train.config.SchemeConfig;
import org.jamoparser.train.data.BatchSchedule;
import org.jamoparser.train.data.DataFiles;
import org.jamoparser.train.data.Example;
import org.jamoparser.train.data.FormPool;
import org.jamoparser.train.data.Inventory;
import org.jamoparser.train.data.NoiseRates;
import org.jamoparser.train.data.Randomness;
import org.jamoparser.train.data.RawText;
import org.jamoparser.train.data.Stranding;
import org.jamoparser.train.data.Task;
import org.jamoparser.train.data.TaskBuilder;
import org.jamoparser.train.data.Teachers;
import org.jamoparser.train.data.Treebanks;
import org.jamoparser.train.learn.NetworkSpec;
import org.jspecify.annotations.Nullable;

/**
 * All that a config and its files settle before the first step. It is worked out afresh when a run
 * is resumed.
 *
 * @param parent the model that is fine-tuned, if one is
 * @param given weights that do not start at random
 * @param hashes the SHA-256 of each input, by its key in the config
 */
record Setup(
    NetworkSpec spec,
    @Nullable Model parent,
    Map<String, Tensor> given,
    BatchSchedule schedule,
    NoiseRates noise,
    byte[] segmenter,
    DevSets dev,
    Map<String, String> hashes) {

  private static final Set<Column> TREES = Set.of(Column.TREE, Column.UPOS);

  static Setup of(Config config, DataFiles files) {
    Treebanks treebanks = Treebanks.read(config.data(), files);
    InitialModel initial =
        InitialModel.of(config, files)
            .knowing(
                config.data().columns().contains(Column.MORPHEMES) ? treebanks.train() : List.of());
    SchemePlan plan = SchemePlan.of(config.data(), initial);
    List<Scheme> schemes = new ArrayList<>(plan.schemes());
    byte[] segmenterBytes =
        SegmenterChoice.of(config, treebanks, initial.parent(), schemes.get(0), files);
    Segmenter segmenter = Segmenter.fromBytes(segmenterBytes).withSpacing(false);
    FormPool forms = new FormPool();
    Task main = mainTask(config, treebanks, initial, schemes.get(0), segmenter, forms);
    schemes.set(0, schemes.get(0).with(main.tagset()));
    Architecture sizes =
        main.tagset().syllables().size() == 0
            ? initial.sizes().withoutMorphemes()
            : initial.sizes();
    BatchSchedule schedule = new BatchSchedule(config.seed(), config.batchTokens());
    for (int i = 0; i < main.sources().size(); i++) {
      double weight = i == 0 ? 1 : config.data().sources().get(i - 1).weight();
      schedule.add(
          0,
          main.sources().get(i),
          weight * main.tokens(),
          false,
          i == 0 ? 1 : config.data().sources().get(i - 1).noise());
    }
    for (int i = 1; i <= treebanks.schemes().size(); i++) {
      SchemeConfig source = config.data().schemes().get(i - 1);
      TaskBuilder builder = new TaskBuilder(sizes, initial.upos(), MorphemeLexicon.EMPTY, forms);
      SplittableRandom random = Randomness.STRANDING.at(config.seed(), i);
      Stream<TreebankSentence> trees =
          asRead(treebanks.schemes().get(i - 1).train(), schemes.get(i), segmenter)
              .map(
                  tree ->
                      random.nextDouble() < source.stranded()
                          ? Stranding.apply(tree, random)
                          : tree);
      builder.add(source.train(), trees, TREES);
      Task task = builder.build(schemes.get(i).tagset(), 0);
      schemes.set(i, schemes.get(i).with(task.tagset()));
      schedule.add(i, task.sources().get(0), source.weight() * main.tokens(), false, 1);
    }
    rehearse(initial, schemes, 1 + treebanks.schemes().size(), main, schedule);

    List<Tagset> auxiliary = new ArrayList<>();
    for (int i = 0; i < treebanks.auxiliary().size(); i++) {
      DataConfig.Auxiliary source = config.data().auxiliary().get(i);
      TaskBuilder builder = new TaskBuilder(sizes, initial.upos(), MorphemeLexicon.EMPTY, forms);
      builder.add(
          source.file(), treebanks.auxiliary().get(i).stream(), EnumSet.allOf(Column.class));
      Task task = builder.build(InitialModel.NO_TAGS, NetworkConfig.USUAL_SYLLABLE_LABELS);
      schedule.add(
          schemes.size() + i, task.sources().get(0), source.weight() * main.tokens(), true, 1);
      auxiliary.add(task.tagset());
    }
    DistillationConfig distillation = config.distillation();
    if (!distillation.teachers().isEmpty()) {
      Teachers teachers = teachers(config, sizes, schemes, files);
      RawText text = new RawText(segmenter, treebanks.heldOut());
      for (int i = 0; i < distillation.text().size(); i++) {
        DistillationConfig.Text source = distillation.text().get(i);
        text.read(files.find("distillation.text." + i, source.file()), source.tokens());
      }
      schedule.add(
          text.sentences(), teachers, distillation.weight() * main.tokens(), distillation.noise());
    }
    Inventory inventory = new Inventory(forms, sizes);
    InputVocabularies lexicon = inventory.extend(initial.lexicon());
    return new Setup(
        new NetworkSpec(sizes, lexicon, schemes, plan.defaultScheme(), auxiliary),
        initial.parent(),
        plan.tensors(),
        schedule,
        inventory.rates(lexicon, config.noise()),
        segmenterBytes,
        devSets(config, treebanks, schemes),
        files.hashes());
  }

  private static DevSets devSets(Config config, Treebanks treebanks, List<Scheme> schemes) {
    List<DevSets.Trees> trees = new ArrayList<>();
    trees.add(
        new DevSets.Trees(
            schemes.get(0).name(),
            treebanks.dev(),
            config.data().columns(),
            new HeldOut(treebanks.train())));
    for (Treebanks.Splits splits : treebanks.schemes()) {
      trees.add(
          new DevSets.Trees(
              schemes.get(trees.size()).name(), splits.dev(), TREES, new HeldOut(splits.train())));
    }
    return new DevSets(
        trees, config.data().metric(), treebanks.morphemeDev(), config.threadCount());
  }

  /** A scheme's trees over the tokens that the network reads. */
  private static Stream<TreebankSentence> asRead(
      List<TreebankSentence> trees, Scheme scheme, Segmenter segmenter) {
    return scheme.joinsWords()
        ? trees.stream().map(tree -> new WordPieces(tree.forms(), segmenter).split(tree))
        : trees.stream();
  }

  /**
   * The schemes from {@code first} on have no treebank in this run. So that they keep up with the
   * encoder as it changes, the parent teaches them on the main treebank's sentences.
   */
  private static void rehearse(
      InitialModel initial, List<Scheme> schemes, int first, Task main, BatchSchedule schedule) {
    Model parent = initial.parent();
    if (parent != null
        && first < schemes.size()
        && parent.architecture().decoder() == Architecture.Decoder.BIAFFINE) {
      Teachers teachers = new Teachers();
      teachers.add("start_from", parent, schemes, first, TREES);
      schedule.add(
          main.sources().get(0).stream().map(Example::forms).toList(), teachers, main.tokens(), 1);
    }
  }

  private static Task mainTask(
      Config config,
      Treebanks treebanks,
      InitialModel initial,
      Scheme scheme,
      Segmenter segmenter,
      FormPool forms) {
    DataConfig data = config.data();
    TaskBuilder builder =
        new TaskBuilder(initial.sizes(), initial.upos(), initial.lexicon().morphemes(), forms);
    builder.add(data.train(), asRead(treebanks.train(), scheme, segmenter), data.columns());
    for (int i = 0; i < data.sources().size(); i++) {
      DataConfig.Source source = data.sources().get(i);
      SplittableRandom random = Randomness.MISTYPING.at(config.seed(), i);
      treebanks.stream(
          i,
          sentences -> {
            if (source.columns().equals(Set.of(Column.MORPHEMES))) {
              builder.addMorphemes(source, sentences, segmenter, random);
            } else {
              builder.add(
                  source.file(),
                  scheme.joinsWords() ? asRead(sentences.toList(), scheme, segmenter) : sentences,
                  source.columns());
            }
          });
    }
    return builder.build(scheme.tagset(), config.network().syllableLabels());
  }

  private static Teachers teachers(
      Config config, Architecture student, List<Scheme> schemes, DataFiles files) {
    if (student.decoder() != Architecture.Decoder.BIAFFINE) {
      throw new JamoException("distillation needs 'network.decoder: biaffine'");
    }
    Teachers teachers = new Teachers();
    for (int i = 0; i < config.distillation().teachers().size(); i++) {
      String name = config.distillation().teachers().get(i);
      Model model = files.model("distillation.teachers." + i, name);
      if (model.architecture().decoder() != Architecture.Decoder.BIAFFINE) {
        throw new JamoException(name + " cannot teach: only a biaffine model gives probabilities");
      }
      teachers.add(name, model, schemes, 0, config.data().columns());
    }
    return teachers;
  }
}
