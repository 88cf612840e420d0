#!/usr/bin/env python3
"""Counts the RNA targets that design solves, as judged by ViennaRNA (pip install viennarna)."""

import argparse
import subprocess
from pathlib import Path

import RNA  # type: ignore[import-not-found, import-untyped, unused-ignore]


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
    parser.add_argument("targets", type=Path, help="a file in which each line ends in a dot-bracket target")
    parser.add_argument("--seconds", type=float, default=2, help="for each target")
    options = parser.parse_args()
    design(options.program, options.targets, options.seconds)


if __name__ == "__main__":
    main()
