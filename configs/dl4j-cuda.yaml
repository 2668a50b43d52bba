# On DL4J, on an NVIDIA card up to Ampere and Ada. See docs/backends.md.
extends: korean-base.yaml
backend: dl4j-cuda
threads: 0 # every processor, for the work that stays on the host
