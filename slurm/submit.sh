#!/usr/bin/env bash
# Submits a training run to Slurm: one trainer, and a job array of self-play workers. See docs/cluster.md.
set -euo pipefail

fail() {
  echo "error: $1" >&2
  exit 1
}

if (($# < 2)); then
  echo "usage: $0 PROFILE RUN_DIR [--set KEY=VALUE]..." >&2
  exit 2
fi
profile=$1 run_dir=$2
shift 2

workers=${WORKERS:-8}
[[ $workers =~ ^[1-9][0-9]*$ ]] || fail "WORKERS must be a number from 1, not '$workers'"
read -ra trainer_options <<<"${TRAINER_OPTIONS:-}"
read -ra worker_options <<<"${WORKER_OPTIONS:-}"
command -v sbatch >/dev/null || fail "sbatch is not on PATH: run this on a cluster's login node"

# Slurm runs a copy of each job's script, which could not find its neighbours by itself.
REVERSI_SLURM=$(dirname "$(realpath "$0")")
binary=${REVERSI:-$REVERSI_SLURM/../target/release/reversi}
REVERSI=$(command -v "$binary") || fail "$binary is not a program: run 'cargo build --release', or set REVERSI"
export REVERSI REVERSI_SLURM

# Settled here, so that a bad profile is reported now and not after a wait in the queue, and so that
# no worker takes a run that is being extended for finished. This node may have no GPU.
run=(-c "$profile" "$@" --set selfplay.by=workers --run-dir "$run_dir")
"$REVERSI" init-run "${run[@]}" --set run.device=auto >/dev/null
mkdir -p "$run_dir/logs"
logs=${run_dir//%/%%}/logs

# Prints the job's id, without the cluster's name that may follow it.
submit() {
  sbatch --parsable --export=ALL "$@" | cut -d';' -f1
}

# Half a run would only wait, or play for nobody.
submitted=()
trap '((${#submitted[@]} == 0)) || scancel "${submitted[@]}"' ERR

trainer=$(submit --output="$logs/trainer-%j.log" "${trainer_options[@]}" "$REVERSI_SLURM/trainer.sbatch" "${run[@]}")
submitted+=("$trainer")
array=$(submit --output="$logs/worker-%A-%a.log" --array="1-$workers" --dependency="after:$trainer" \
  "${worker_options[@]}" "$REVERSI_SLURM/worker.sbatch" "$run_dir")
submitted+=("$array")
# Workers end by themselves only when the run is finished. This job ends them if the trainer fails or is cancelled.
submit --job-name=reversi-sweep --output=/dev/null --dependency="afternotok:$trainer" --kill-on-invalid-dep=yes \
  "${worker_options[@]}" --cpus-per-task=1 --mem=100M --time=5 --wrap="scancel $array" >/dev/null

echo "trainer $trainer"
echo "workers $array"
