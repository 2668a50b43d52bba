# The small biaffine network with its taggers, on UD Korean-GSD alone.
# Get the data with: jamo download ud-gsd-2.10
name: korean-base
licence: CC BY-SA 4.0
epochs: 40
batch_tokens: 500
precision: half
data:
  train: ud-gsd-2.10/ko_gsd-ud-train.conllu
  dev: ud-gsd-2.10/ko_gsd-ud-dev.conllu
network:
  jamo: 64
  characters: 64
  spelled: 160
  hidden: 128
  layers: 2
  residual: true
  decoder: biaffine
  arc: 96
  label: 64
  upos: true
  syllable: 64
  ngrams: 16384
optimiser:
  rate: 0.003
  beta2: 0.95
  decay: 0.01
  clip: 3
  warmup_steps: 100
  falling: 0.6
  averaging: 0.995
noise:
  dropout: 0.33
  characters: 0.1
  vectors: 0.1
  ngrams: 0.3
