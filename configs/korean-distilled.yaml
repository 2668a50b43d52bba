# korean-morphemes.yaml's model, taught three schemes of trees by korean-teacher.yaml's.
extends: korean-schemes.yaml
name: korean-distilled
start_from: runs/morphemes/model.jamo
epochs: 14
lexicon:
vectors: []
data:
  sources:
    - {file: klue-dp/split/train.tsv, dev: klue-dp/split/dev.tsv, teaches: [morphemes]}
    - {file: labels/rare.conllu, teaches: [morphemes], weight: 4.5, noise: 0.3, mistyped: 0.05}
    - {file: labels/examples.conllu, teaches: [morphemes], weight: 2.2, noise: 0.3, mistyped: 0.15, reconjugated: 0.8}
    - {file: labels/news.conllu, teaches: [morphemes], weight: 0.7, noise: 0.3, mistyped: 0.05}
    - {file: labels/speech.conllu, teaches: [morphemes], weight: 0.6, noise: 0.3, mistyped: 0.2}
    - {file: labels/reviews.conllu, teaches: [morphemes], weight: 1.5, noise: 0.3, mistyped: 0.1}
distillation:
  # The student's own start knows gsd alone, and the mean of the two is better there than either.
  teachers: [runs/teacher/model.jamo, runs/morphemes/model.jamo]
  weight: 8
  text:
    - {file: raw/kowiki.txt.xz, tokens: 4000000}
    - {file: raw/nsmc.txt.xz, tokens: 600000}
    - {file: raw/3i4k.txt.xz}
    - {file: raw/klue_other.txt.xz}
    - {file: raw/klue_ner.txt.xz}
    - {file: raw/chatbot.txt.xz}
    - {file: raw/gov_press_kogl1.txt.xz}
optimiser:
  rate: 0.002
  falling: 0.8
  tagging: 0.7
