# Made the files of format 1 in the folder of this name, which are never made again:
#   jamo train biaffine.yaml --out biaffine; gzip -9n biaffine/{model,checkpoint}.jamo
# The treebank is part of examples/tiny-train.conllu, and so model-labelled.
epochs: 40
threads: 1
batch_tokens: 30
precision: half
data: {train: treebank.conllu, dev: treebank.conllu}
network: {jamo: 6, characters: 4, words: 2, spelled: 8, hidden: 6, residual: true, decoder: biaffine, arc: 8, label: 8,
  upos: true, syllable: 12, ngrams: 16}
vectors: [{file: stems.vec, unit: stem}]
optimiser: {rate: 0.02, averaging: 0.5}
