# Gives the trainer and the workers a GPU: docker compose -f compose.yaml -f compose.cuda.yaml --profile selfplay up
x-cuda: &cuda
  build:
    target: cuda
    args: { CUDA_COMPUTE_CAP: "${CUDA_COMPUTE_CAP:-80}" }
  deploy:
    resources:
      reservations:
        devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

services:
  trainer: *cuda
  worker: *cuda
