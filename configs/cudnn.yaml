# On an NVIDIA card from Turing on, with CUDA 13 and cuDNN 9. See docs/backends.md.
extends: korean-base.yaml
backend: cudnn
threads: 0 # every processor, for the work that stays on the host
