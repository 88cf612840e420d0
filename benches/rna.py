#!/usr/bin/env python3
"""Times RNA folding beside ViennaRNA (pip install viennarna), and counts the targets that design solves."""

import argparse
import random
import resource
import subprocess
import time
from pathlib import Path

import RNA  # type: ignore[import-not-found, import-untyped, unused-ignore]

SIZES = ((100, 600), (200, 150), (400, 40), (1000, 5))


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def fold(program: Path) -> None:
    """Processor time for the same random sequences; ours includes starting the program."""
    chance = random.Random(1)
    for length, count in SIZES:
        sequences = ["".join(chance.choices("ACGU", k=length)) for _ in range(count)]
        began = time.process_time()
        wanted = [round(100 * RNA.fold(bases)[1]) for bases in sequences]
        theirs = time.process_time() - began
        began = children_seconds()
        lines = "\n".join(sequences)
        done = subprocess.run([program, "rna", "fold"], input=lines, text=True, capture_output=True, check=True)
        ours = children_seconds() - began
        if [round(100 * float(line.split()[1])) for line in done.stdout.splitlines()] != wanted:
            raise SystemExit(f"the energies differ at {length} bases")
        each = f"{1000 * ours / count:.2f} ms, ViennaRNA {1000 * theirs / count:.1f} ms"
        print(f"fold {length} bases: {each}, {theirs / ours:.0f} times as fast")


def design(program: Path, targets: Path, seconds: float) -> None:
    """A target counts only if ViennaRNA folds the answer into it."""
    structures = [line.split()[-1] for line in targets.read_text().splitlines() if line.strip()]
    missed = []
    for number, structure in enumerate(structures, 1):
        command = [str(program), "rna", "design", "--seconds", str(seconds), structure]
        done = subprocess.run(command, text=True, capture_output=True, check=False)
        if done.returncode != 0 or RNA.fold(done.stdout.strip())[0] != structure:
            missed.append(number)
    print(f"design at {seconds:g} s: {len(structures) - len(missed)} of {len(structures)}; missed lines {missed}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path(__file__).parent.parent / "target/release/parlour")
    parser.add_argument("--targets", type=Path, help="design these instead: each line ends in a dot-bracket target")
    parser.add_argument("--seconds", type=float, default=2, help="for each target")
    options = parser.parse_args()
    if options.targets:
        design(options.program, options.targets, options.seconds)
    else:
        fold(options.program)


if __name__ == "__main__":
    main()
