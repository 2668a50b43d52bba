# The bundled model: korean-distilled.yaml's, taught further by all the teachers and on the forms of rare stems.
# packaging/rebuild-model makes all that this needs, then runs it.
extends: korean-distilled.yaml
name: korean-gsd
credit: >-
  Trained on UD Korean-GSD 2.10 (McDonald et al. 2013; Chun et al. 2018), with KLUE, UD Korean-Kaist, UD Korean-KSL,
  the Basic Korean Dictionary, and Kiwi's morphemes for Korean Wikipedia and other public text;
  docs/model-card.md credits each.
start_from: runs/distilled/model.jamo
seed: 2
epochs: 18
segmenter: {from: runs/segmenter/model.jamo}
data:
  sources:
    - {file: klue-dp/split/train.tsv, dev: klue-dp/split/dev.tsv, teaches: [morphemes]}
    - {file: labels/rare.conllu, teaches: [morphemes], weight: 4, noise: 0.3, mistyped: 0.05}
    - {file: labels/examples.conllu, teaches: [morphemes], weight: 1.5, noise: 0.3, mistyped: 0.15, reconjugated: 0.8}
    - {file: labels/news.conllu, teaches: [morphemes], weight: 0.7, noise: 0.3, mistyped: 0.05}
    - {file: labels/speech.conllu, teaches: [morphemes], weight: 0.6, noise: 0.3, mistyped: 0.2}
    - {file: labels/reviews.conllu, teaches: [morphemes], weight: 1.5, noise: 0.3, mistyped: 0.1}
    - {file: labels/stems.conllu, teaches: [morphemes], weight: 2.5, noise: 0.3, mistyped: 0.05, reconjugated: 1}
distillation:
  teachers:
    - runs/teacher/model.jamo
    - runs/teacher-2/model.jamo
    - runs/small-teacher/model.jamo
    - runs/klue-teacher/model.jamo
  weight: 7
  text:
    - {file: raw/kowiki.txt.xz, tokens: 3000000}
    - {file: raw/nsmc.txt.xz, tokens: 700000}
    - {file: raw/3i4k.txt.xz}
    - {file: raw/chatbot.txt.xz}
    - {file: raw/gov_press_kogl1.txt.xz}
    # News is what the treebanks hold most of, and we have little, so these are listed again.
    - {file: raw/klue_ner.txt.xz}
    - {file: raw/klue_ner.txt.xz}
    - {file: raw/klue_ner.txt.xz}
    - {file: raw/klue_other.txt.xz}
    - {file: raw/klue_other.txt.xz}
optimiser:
  rate: 0.0015
  falling: 0.9
