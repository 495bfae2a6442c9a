"""The program `wavecut`, which the package holds."""

import os
import sys
from pathlib import Path

PROGRAM = str(Path(__file__).with_name("wavecut"))


def main() -> None:
    os.execv(PROGRAM, [PROGRAM, *sys.argv[1:]])
