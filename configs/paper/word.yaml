extends: base.yaml
name: word
network:
  jamo: 0
  characters: 0
  words: 100
