extends: base.yaml
name: word-char-jamo
network:
  jamo: 100
  characters: 100
  words: 100
