# Stratos (2017) on the Korean part of the Universal Dependency Treebank 2.0.
# The files beside this one choose the units. Get the data with: jamo download udt-v2.0
licence: CC BY-NC-SA 3.0
credit: Trained on the Universal Dependency Treebank 2.0 (McDonald et al. 2013).
epochs: 30
batch_tokens: 300
data:
  train: udt-v2.0/ko-universal-train.conll
  dev: udt-v2.0/ko-universal-dev.conll
  metric: conllx
network:
  hidden: 200
  layers: 2
  decoder: transition
  arc: 100
  label: 100
optimiser:
  rate: 0.001
  clip: 5
noise:
  rarity: 0.25
