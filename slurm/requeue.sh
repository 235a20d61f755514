#!/usr/bin/env bash
# Runs a command as a job's whole work. On SIGUSR1, Slurm's warning that the job is about to lose
# its node, stops the command cleanly and puts the job back in the queue.
set -u

echo "$(date '+%F %T') job $SLURM_JOB_ID on $HOSTNAME, restart ${SLURM_RESTART_COUNT:-0}" >&2

warned=false
"$@" &
work=$!
trap 'warned=true; kill -TERM $work 2>/dev/null' USR1
# Slurm sends SIGTERM to the command too. The job must last until that has stopped.
trap : TERM

# A signal ends `wait` early, and then leaves the command's status still to be had.
while kill -0 $work 2>/dev/null; do wait $work; done
wait $work
status=$?

# Whatever the status: should the run have finished just now, the requeued job ends at once.
if $warned; then
  # The bare id of an array's last task names the whole array.
  scontrol requeue "${SLURM_ARRAY_JOB_ID:-$SLURM_JOB_ID}${SLURM_ARRAY_TASK_ID:+_$SLURM_ARRAY_TASK_ID}"
fi
exit $status
