"""Marks each solver that is named, as a row of a table: python3 mark.py handed-in/* > marks.csv"""

import csv
import json
import shlex
import subprocess
import sys
from pathlib import Path

RUNNERS = {".py": "python3", ".js": "node", ".mjs": "node"}
CHECK = ["mazewright", "check", "--json", "--expect", "fewest-moves", "--seed", "1"]

table = csv.writer(sys.stdout, lineterminator="\n")
table.writerow(["file", "passed", "failed", "sort of maze", "smallest failure", "to see it"])
for file in map(Path, sys.argv[1:]):
    if file.suffix not in RUNNERS:
        table.writerow([file, "", "", "", f"not run: it is none of {', '.join(RUNNERS)}", ""])
        continue
    command = shlex.join([RUNNERS[file.suffix], str(file.resolve())])
    ran = subprocess.run([*CHECK, "--solver-command", command], capture_output=True, check=False)
    if not ran.stdout:
        sys.exit(ran.stderr.decode())
    report = json.loads(ran.stdout)
    first = (report["failures"] or [{"case": "", "why": "", "command": ""}])[0]
    table.writerow([file, report["passed"], report["failed"], first["case"], first["why"], first["command"]])
