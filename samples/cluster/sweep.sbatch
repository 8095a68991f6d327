#!/bin/sh
# One sweep as a Slurm job array. With biotope on the PATH, and from a folder that all nodes see:
#
#   job=$(sbatch --parsable sweep.sbatch experiment.xml -o study)
#   sbatch --dependency="afterany:${job%%;*}" --wrap 'biotope sweep --merge study'
#
# If time runs out, submit it again, with an array of any size: what is done is skipped.

#SBATCH --job-name=biotope-sweep
#SBATCH --array=1-16
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=4
#SBATCH --mem-per-cpu=1G
#SBATCH --time=01:00:00
#SBATCH --output=sweep-%A-%a.log

exec biotope sweep --shard auto "$@"
