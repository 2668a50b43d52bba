extends: word-char-jamo.yaml
name: word-char-jamo-pretrained
# docs/vectors.md makes the file.
vectors:
  - {file: vectors/words.vec, limit: 100000, trained: true}
