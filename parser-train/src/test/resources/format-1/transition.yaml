# Made the folder of this name, as biaffine.yaml describes.
extends: biaffine.yaml
precision: single
network: {decoder: transition}
