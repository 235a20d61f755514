#!/usr/bin/env bash
# One self-play worker of the job array that submit.sh submits. Its argument is the run's folder.
#SBATCH --job-name=reversi-worker
#SBATCH --cpus-per-task=4
#SBATCH --time=12:00:00
#SBATCH --requeue
#SBATCH --signal=B:USR1@120
#SBATCH --open-mode=append

# A requeued job keeps its id, so the count of restarts makes the name its own.
name=job$SLURM_ARRAY_JOB_ID-$SLURM_ARRAY_TASK_ID-${SLURM_RESTART_COUNT:-0}
# The run's own device is the trainer's, which a worker's node may lack.
exec "$REVERSI_SLURM/requeue.sh" "$REVERSI" selfplay --run-dir "$1" --threads "$SLURM_CPUS_PER_TASK" --name "$name" \
  --device auto
