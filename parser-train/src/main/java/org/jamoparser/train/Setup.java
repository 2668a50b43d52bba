package org.jamoparser.train;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.Tensor;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.InputVocabularies;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.train.config.Column;
import org.jamoparser.train.config.Config;
import org.jamoparser.train.config.DataConfig;
import org.jamoparser.train.config.DistillationConfig;
import org.jamoparser.train.config.NetworkConfig;
import org.jamoparser.train.data.BatchSchedule;
import org.jamoparser.train.data.DataFiles;
import org.jamoparser.train.data.FormPool;
import org.jamoparser.train.data.Inventory;
import org.jamoparser.train.data.NoiseRates;
import org.jamoparser.train.data.Randomness;
import org.jamoparser.train.data.RawText;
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

  static Setup of(Config config, DataFiles files) {
    Treebanks treebanks = Treebanks.read(config.data(), files);
    InitialModel initial =
        InitialModel.of(config, files)
            .knowing(
                config.data().columns().contains(Column.MORPHEMES) ? treebanks.train() : List.of());
    byte[] segmenterBytes = SegmenterChoice.of(config, treebanks, initial);
    Segmenter segmenter = Segmenter.fromBytes(segmenterBytes);
    FormPool forms = new FormPool();
    Task main = mainTask(config, treebanks, initial, segmenter, forms);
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
          i == 0 ? 1 : config.data().sources().get(i - 1).noise());
    }
    List<Tagset> tagsets = new ArrayList<>(List.of(main.tagset()));
    for (int i = 0; i < treebanks.auxiliary().size(); i++) {
      DataConfig.Auxiliary source = config.data().auxiliary().get(i);
      TaskBuilder builder = new TaskBuilder(sizes, initial.upos(), MorphemeLexicon.EMPTY, forms);
      builder.add(
          source.file(), treebanks.auxiliary().get(i).stream(), EnumSet.allOf(Column.class));
      Task task = builder.build(InitialModel.NO_TAGS, NetworkConfig.USUAL_SYLLABLE_LABELS);
      schedule.add(tagsets.size(), task.sources().get(0), source.weight() * main.tokens(), 1);
      tagsets.add(task.tagset());
    }
    DistillationConfig distillation = config.distillation();
    if (!distillation.teachers().isEmpty()) {
      Teachers teachers = teachers(config, sizes, main.tagset(), files);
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
        new NetworkSpec(sizes, lexicon, tagsets),
        initial.parent(),
        initial.tensors(),
        schedule,
        inventory.rates(lexicon, config.noise()),
        segmenterBytes,
        new DevSets(
            treebanks.dev(),
            config.data().columns(),
            config.data().metric(),
            treebanks.morphemeDev()),
        files.hashes());
  }

  private static Task mainTask(
      Config config,
      Treebanks treebanks,
      InitialModel initial,
      Segmenter segmenter,
      FormPool forms) {
    DataConfig data = config.data();
    TaskBuilder builder =
        new TaskBuilder(initial.sizes(), initial.upos(), initial.lexicon().morphemes(), forms);
    builder.add(data.train(), treebanks.train().stream(), data.columns());
    for (int i = 0; i < data.sources().size(); i++) {
      DataConfig.Source source = data.sources().get(i);
      SplittableRandom random = Randomness.MISTYPING.at(config.seed(), i);
      treebanks.stream(
          i,
          sentences -> {
            if (source.columns().equals(Set.of(Column.MORPHEMES))) {
              builder.addMorphemes(source, sentences, segmenter, random);
            } else {
              builder.add(source.file(), sentences, source.columns());
            }
          });
    }
    return builder.build(initial.tagset(), config.network().syllableLabels());
  }

  private static Teachers teachers(
      Config config, Architecture student, Tagset tagset, DataFiles files) {
    if (student.decoder() != Architecture.Decoder.BIAFFINE) {
      throw new JamoException("distillation needs 'network.decoder: biaffine'");
    }
    List<Model> models = new ArrayList<>();
    for (String name : config.distillation().teachers()) {
      Model model = files.model("distillation.teachers." + models.size(), name);
      if (model.architecture().decoder() != Architecture.Decoder.BIAFFINE) {
        throw new JamoException(name + " cannot teach: only a biaffine model gives probabilities");
      }
      Teachers.requireSameLabels(name, model.tagset(), tagset, config.data().columns());
      models.add(model);
    }
    return new Teachers(models, tagset, config.data().columns());
  }
}
