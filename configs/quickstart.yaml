# A toy that shows the whole path in seconds. Its data is far too small for real use.
name: quickstart
licence: Apache-2.0
epochs: 40
batch_tokens: 100
data:
  train: ../examples/tiny-train.conllu
  dev: ../examples/tiny-dev.conllu
network:
  jamo: 32
  characters: 16
  spelled: 64
  hidden: 48
  layers: 1
  decoder: biaffine
  arc: 32
  label: 32
  upos: true
  syllable: 64
optimiser:
  rate: 0.01
  falling: 0.5
noise:
  dropout: 0.2
  characters: 0.1
show: 동생이 책을 읽었다.
