# The `reversi` binary for a CPU (the default) or for CUDA, and TensorBoard. docs/containers.md explains them.
ARG RUST=docker.io/library/rust:1.95-bookworm
ARG DEBIAN=docker.io/library/debian:bookworm-slim
ARG PYTHON=docker.io/library/python:3.11-slim-bookworm
ARG CUDA_DEVEL=docker.io/nvidia/cuda:12.8.1-devel-ubuntu24.04
ARG CUDA_RUNTIME=docker.io/nvidia/cuda:12.8.1-runtime-ubuntu24.04

FROM $RUST AS rust

FROM rust AS build-cpu
WORKDIR /source
COPY . .
RUN cargo build --release --locked && install --strip target/release/reversi /reversi

FROM $CUDA_DEVEL AS build-cuda
COPY --from=rust /usr/local/cargo /usr/local/cargo
COPY --from=rust /usr/local/rustup /usr/local/rustup
ENV CARGO_HOME=/usr/local/cargo RUSTUP_HOME=/usr/local/rustup PATH=/usr/local/cargo/bin:$PATH
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates
# A build sees no GPU, so it must be told: 80 for an A100, 89 for an L40S, 90 for an H100.
ARG CUDA_COMPUTE_CAP=80
WORKDIR /source
COPY . .
RUN cargo build --release --locked --package reversi --features cuda && install --strip target/release/reversi /reversi

FROM $PYTHON AS tensorboard
RUN pip install --no-cache-dir "tensorboard>=2.20,<3" "setuptools<81" && install --directory --owner=1000 --group=1000 /runs
USER 1000:1000
ENTRYPOINT ["tensorboard"]

# As process 1, a command without a handler would not hear SIGTERM. tini passes it on.
FROM $CUDA_RUNTIME AS cuda
RUN apt-get update && apt-get install --yes --no-install-recommends tini && rm -r /var/lib/apt/lists/* \
    && install --directory --owner=1000 --group=1000 /runs
COPY --from=build-cuda /reversi /usr/local/bin/
USER 1000:1000
WORKDIR /runs
ENTRYPOINT ["tini", "--", "reversi"]

FROM $DEBIAN AS cpu
RUN apt-get update && apt-get install --yes --no-install-recommends tini && rm -r /var/lib/apt/lists/* \
    && install --directory --owner=1000 --group=1000 /runs
COPY --from=build-cpu /reversi /usr/local/bin/
USER 1000:1000
WORKDIR /runs
ENTRYPOINT ["tini", "--", "reversi"]
