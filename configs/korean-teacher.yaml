# A network too slow to ship, whose job is to label raw text for korean-gsd.yaml.
extends: korean-recipe.yaml
name: korean-teacher
epochs: 36
batch_tokens: 600
network:
  jamo: 96
  characters: 96
  spelled: 288
  hidden: 192
  layers: 3
  arc: 192
  label: 96
  syllable: 128
  ngrams: 32768
vectors:
  - {file: vectors/stems.vec, unit: stem, limit: 60000}
  - {file: vectors/endings.vec, unit: ending}
  - {file: vectors/words.vec, unit: word, limit: 100000}
optimiser:
  rate: 0.0025
noise:
  dropout: 0.3
