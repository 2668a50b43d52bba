# The bundled model: korean-recipe.yaml's, taught further by two of korean-teacher.yaml's.
# packaging/rebuild-model makes all that this needs, then runs it.
extends: korean-base.yaml
name: korean-gsd
credit: >-
  Trained on UD Korean-GSD 2.10 (McDonald et al. 2013; Chun et al. 2018), with UD Korean-Kaist, UD Korean-KSL, KLUE,
  Korean Wikipedia and other public text; docs/model-card.md credits each.
start_from: runs/recipe/model.jamo
epochs: 24
batch_tokens: 800
distillation:
  teachers: [runs/teacher-1/model.jamo, runs/teacher-2/model.jamo]
  weight: 8
  text:
    - {file: raw/kowiki.txt.xz, tokens: 4000000}
    - {file: raw/nsmc.txt.xz, tokens: 600000}
    - {file: raw/3i4k.txt.xz}
    - {file: raw/klue_other.txt.xz}
    - {file: raw/chatbot.txt.xz}
    - {file: raw/gov_press_kogl1.txt.xz}
optimiser:
  rate: 0.002
  falling: 0.8
