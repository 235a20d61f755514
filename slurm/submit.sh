#!/usr/bin/env bash
# Submits a training run to Slurm: one trainer, and any self-play workers as a job array. See docs/cluster.md.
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
[[ $workers =~ ^(0|[1-9][0-9]*)$ ]] || fail "WORKERS must be a number from 0, not '$workers'"
read -ra trainer_options <<<"${TRAINER_OPTIONS:-}"
read -ra worker_options <<<"${WORKER_OPTIONS:-}"
command -v sbatch >/dev/null || fail "sbatch is not on PATH: run this on a cluster's login node"

# Slurm runs a copy of each job's script, which could not find its neighbours by itself.
REVERSI_SLURM=$(dirname "$(realpath "$0")")
binary=${REVERSI:-$REVERSI_SLURM/../target/release/reversi}
REVERSI=$(command -v "$binary") || fail "$binary is not a program: run 'cargo build --release', or set REVERSI"
binary=${TRAINER_REVERSI:-$REVERSI}
TRAINER_REVERSI=$(command -v "$binary") || fail "TRAINER_REVERSI: $binary is not a program"
export REVERSI TRAINER_REVERSI REVERSI_SLURM

# Slurm refuses a job that asks for memory in two ways, so the default is only for one that asks in none.
memory_set=${SBATCH_MEM_PER_NODE:-}${SBATCH_MEM_PER_CPU:-}${SBATCH_MEM_PER_GPU:-}
[[ $memory_set || " ${trainer_options[*]}" =~ \ --mem([=\ ]|-per-) ]] || trainer_options+=(--mem=8G)
[[ $memory_set || " ${worker_options[*]}" =~ \ --mem([=\ ]|-per-) ]] || worker_options+=(--mem=2G)

# The sweep takes the workers' account, and their partition unless that is one of GPUs; but none of their resources.
shared='--account|-A|--clusters|-M'
[[ " ${worker_options[*]}" =~ \ (--gpus|--gres|-G) ]] || shared+='|--partition|-p|--qos|-q'
sweep_options=()
for index in "${!worker_options[@]}"; do
  if [[ ${worker_options[index]} =~ ^($shared)$ ]]; then
    sweep_options+=("${worker_options[@]:index:2}")
  elif [[ ${worker_options[index]} =~ ^($shared) ]]; then
    sweep_options+=("${worker_options[index]}")
  fi
done
[[ -z ${SWEEP_OPTIONS:-} ]] || read -ra sweep_options <<<"$SWEEP_OPTIONS"

# Settled here, so that a bad profile is reported now and not after a wait in the queue, and so that
# no worker takes a run that is being extended for finished. This node may have no GPU.
played_by=workers
((workers)) || played_by=both
run=(-c "$profile" "$@" --set "selfplay.by=$played_by" --run-dir "$run_dir")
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
if ((workers == 0)); then
  echo "trainer $trainer"
  exit
fi
array=$(submit --output="$logs/worker-%A-%a.log" --array="1-$workers" --dependency="after:$trainer" \
  "${worker_options[@]}" "$REVERSI_SLURM/worker.sbatch" "$run_dir")
submitted+=("$array")
# Workers end by themselves only when the run is finished. This job ends them if the trainer fails or is cancelled.
unset SBATCH_MEM_PER_NODE SBATCH_MEM_PER_CPU SBATCH_MEM_PER_GPU SBATCH_GPUS SBATCH_GPUS_PER_NODE SBATCH_GRES
submit --job-name=reversi-sweep --output=/dev/null --dependency="afternotok:$trainer" --kill-on-invalid-dep=yes \
  --cpus-per-task=1 --mem=100M --time=5 "${sweep_options[@]}" --wrap="scancel $array" >/dev/null

echo "trainer $trainer"
echo "workers $array"
