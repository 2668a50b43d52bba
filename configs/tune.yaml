# Tunes the bundled model on a few hundred sentences that you have corrected; docs/training.md walks through it.
name: tuned
start_from: bundled
epochs: 30
batch_tokens: 300
precision: half
data:
  # The sentences teach the default scheme, ud. For those of another, add "scheme: gsd" or "scheme: klue".
  train: corrected.conllu
  dev: corrected.conllu
optimiser:
  rate: 0.0005
  beta2: 0.95
  clip: 3
  warmup_steps: 10
  falling: 0.5
  tagging: 1
noise:
  dropout: 0.1
  rarity: 0
