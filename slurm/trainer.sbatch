#!/usr/bin/env bash
# The one trainer of a run, as submitted by submit.sh. Its arguments are those of `reversi train`.
#SBATCH --job-name=reversi-trainer
#SBATCH --cpus-per-task=4
#SBATCH --time=12:00:00
#SBATCH --requeue
#SBATCH --signal=B:USR1@120
#SBATCH --open-mode=append

exec "$REVERSI_SLURM/requeue.sh" "${TRAINER_REVERSI:-$REVERSI}" train --set "run.threads=$SLURM_CPUS_PER_TASK" "$@"
