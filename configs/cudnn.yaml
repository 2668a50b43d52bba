# On an NVIDIA card from Volta on, with cuDNN 9 for CUDA 12 or 13. See docs/backends.md.
extends: korean-base.yaml
backend: cudnn
threads: 0 # every processor, for the work that stays on the host
