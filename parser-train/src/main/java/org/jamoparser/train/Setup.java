package org.jamoparser.train;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.Tensor;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.Lexicon;
import org.jamoparser.core.network.Tagset;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.train.config.Config;
import org.jamoparser.train.config.DataConfig;
import org.jamoparser.train.config.DistillationConfig;
import org.jamoparser.train.data.Curriculum;
import org.jamoparser.train.data.DataFiles;
import org.jamoparser.train.data.Inventory;
import org.jamoparser.train.data.NoiseRates;
import org.jamoparser.train.data.RawText;
import org.jamoparser.train.data.Task;
import org.jamoparser.train.data.Teachers;
import org.jamoparser.train.data.Treebanks;
import org.jamoparser.train.learn.Blueprint;
import org.jamoparser.train.segment.SegmenterTrainer;

/**
 * All that a config and its files settle before the first step. It is worked out afresh when a run
 * is resumed.
 *
 * @param given weights that do not start at random
 * @param hashes the SHA-256 of each input, by its key in the config
 */
record Setup(
    Blueprint blueprint,
    Map<String, Tensor> given,
    Curriculum curriculum,
    NoiseRates noise,
    byte[] segmenter,
    List<TreebankSentence> dev,
    Map<String, String> hashes) {

  static Setup of(Config config, DataFiles files) {
    Treebanks treebanks = Treebanks.read(config.data(), files);
    Origin origin = Origin.of(config, files);
    Task main =
        Task.of(
            config.data().train(),
            treebanks.train(),
            origin.sizes(),
            origin.upos(),
            origin.tagset());
    Architecture sizes =
        main.tagset().syllables().size() == 0 ? origin.sizes().withoutMorphemes() : origin.sizes();
    Curriculum curriculum = new Curriculum(config.seed(), config.batchTokens());
    curriculum.add(0, main, main.tokens());
    List<Tagset> tagsets = new ArrayList<>(List.of(main.tagset()));
    for (int i = 0; i < treebanks.auxiliary().size(); i++) {
      DataConfig.Auxiliary source = config.data().auxiliary().get(i);
      Task task =
          Task.of(
              source.file(), treebanks.auxiliary().get(i), sizes, origin.upos(), Origin.NO_TAGS);
      curriculum.add(tagsets.size(), task, source.weight() * main.tokens());
      tagsets.add(task.tagset());
    }
    byte[] segmenter = segmenter(config, treebanks, origin);
    DistillationConfig distillation = config.distillation();
    if (!distillation.teachers().isEmpty()) {
      Teachers teachers = teachers(distillation, sizes, main.tagset(), files);
      RawText text = new RawText(Segmenter.fromBytes(segmenter), treebanks.heldOut());
      for (int i = 0; i < distillation.text().size(); i++) {
        DistillationConfig.Text source = distillation.text().get(i);
        text.read(files.find("distillation.text." + i, source.file()), source.tokens());
      }
      curriculum.add(text.sentences(), teachers, distillation.weight() * main.tokens());
    }
    Inventory inventory = new Inventory(treebanks);
    Lexicon lexicon = inventory.extend(origin.lexicon(), sizes);
    return new Setup(
        new Blueprint(sizes, lexicon, tagsets),
        origin.tensors(),
        curriculum,
        inventory.rates(lexicon, config.noise()),
        segmenter,
        treebanks.dev(),
        files.hashes());
  }

  /** A model's own segmenter has usually seen more text, so it stays unless it cuts dev worse. */
  private static byte[] segmenter(Config config, Treebanks treebanks, Origin origin) {
    byte[] learned = SegmenterTrainer.train(treebanks.train(), treebanks.others(), config.seed());
    byte[] inherited = origin.segmenter();
    return inherited != null
            && rightlyCut(inherited, treebanks.dev()) >= rightlyCut(learned, treebanks.dev())
        ? inherited
        : learned;
  }

  private static long rightlyCut(byte[] bytes, List<TreebankSentence> sentences) {
    Segmenter segmenter = Segmenter.fromBytes(bytes);
    return sentences.stream()
        .filter(gold -> segmenter.tokens(gold.text()).forms().equals(gold.forms()))
        .count();
  }

  private static Teachers teachers(
      DistillationConfig config, Architecture student, Tagset tagset, DataFiles files) {
    if (student.decoder() != Architecture.Decoder.BIAFFINE) {
      throw new JamoException("distillation needs 'network.decoder: biaffine'");
    }
    List<Model> models = new ArrayList<>();
    for (String name : config.teachers()) {
      Model model = Origin.model("distillation.teachers." + models.size(), name, files);
      if (model.architecture().decoder() != Architecture.Decoder.BIAFFINE) {
        throw new JamoException(name + " cannot teach: only a biaffine model gives probabilities");
      }
      models.add(model);
    }
    return new Teachers(models, tagset);
  }
}
