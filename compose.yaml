# docker compose --profile selfplay up --scale worker=8
# docker compose --profile tournament up
# docs/containers.md has the variables.
name: reversi-zero

x-reversi: &reversi
  build: { context: ., target: cpu }
  volumes: ["runs:/runs"]
  stop_grace_period: 2m

services:
  trainer:
    <<: *reversi
    profiles: [selfplay]
    command: [train, "--config=${PROFILE:-dev8x8}", "--run-dir=/runs/${RUN:-run}", "--set=selfplay.by=${BY:-workers}"]

  worker:
    <<: *reversi
    profiles: [selfplay]
    command: [selfplay, "--run-dir=/runs/${RUN:-run}", "--threads=${THREADS:-1}", --device=auto, --wait=600]
    restart: on-failure:5
    deploy: { replicas: 2 }

  tensorboard:
    build: { context: ., target: tensorboard }
    profiles: [selfplay]
    command: [--logdir=/runs, --host=0.0.0.0]
    init: true
    ports: ["127.0.0.1:6006:6006"]
    volumes: ["runs:/runs:ro"]

  tournament:
    <<: *reversi
    profiles: [tournament]
    command:
      [arena, greedy, "--run=/runs/${RUN:-run}", "--out=/runs/${RUN:-run}-arena", "--games=${GAMES:-100}", --neighbours=3]

volumes:
  runs:
