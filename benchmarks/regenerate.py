"""Regenerate the figures of the docs, by running the benchmarks of each page in turn.

python benchmarks/regenerate.py DATA [PAGE ...] [--only WORDS] [--out FOLDER] [--list]

benchmarks/README.md says what DATA holds. Each benchmark's output is printed, and kept in a file of FOLDER, as are the
plots. One that fails does not stop the others, and makes the exit status 1.
"""

import argparse
import re
import shlex
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
STATEMENTS, SCENARIOS = (
    sorted(f"{{here}}/{kind}/{path.name}" for path in (HERE / kind).glob("*.jsonl"))
    for kind in ("statements", "scenarios")
)
ANSWERS = "{data}/text/answers.jsonl.gz"
CORPORA = ("{data}/text/medication_qa", "{data}/text/scifact")

# By the page of docs/ that gives their figures. The last batch of each kind is the one that nothing was tuned on.
BENCHMARKS = {
    "accuracy": [
        *(f"accuracy.py {STATEMENTS[-1]} --reader {reader}" for reader in ("student", "neural", "rules")),
        f"accuracy.py {' '.join(STATEMENTS)}",
        f"accuracy.py {SCENARIOS[-1]}",
        "accuracy.py {data}/checks/scenarios.jsonl",
        "accuracy.py {data}/text/kqa_true_statements.jsonl",
        "reading.py claims {data}/text/answer_claims.jsonl",
        "reading.py links {data}/text/bc5cdr/CDR_DevelopmentSet.PubTator.txt.gz",
        *(f"reading.py decisions {ANSWERS} --reader {reader}" for reader in ("student", "rules")),
        *(f"speed.py {ANSWERS} --reader {reader}" for reader in ("student", "rules")),
    ],
    "comparison": ["comparison.py {data} --plot {out}/comparison.png"],
    "curation": ["learning_prediction.py"],
    "evaluation": [f"calibration.py {' '.join(STATEMENTS[:2])}"],
    "graph": ["coverage.py", "public_sources.py {data}/knowledge"],
    "learning": [
        "learning_accuracy.py estimators {data}",
        "learning_accuracy.py ablation {data}",
        "learning_speed.py peer {data}/records/namcs/events.csv.gz",
        "learning_speed.py scale",
    ],
    "limits": ["limits.py tenfold", "limits.py repeats", "limits.py within"],
    "privacy": [
        f"private.py {CORPORA[1]} --plot {{out}}/private.png",
        "private_speed.py",
        "private_speed.py --tenfold",
    ],
    "retrieval": [
        *(f"retrieval.py {corpus} --dense" for corpus in CORPORA),
        f"retrieval_poisoning.py {SCENARIOS[0]} {CORPORA[0]}/corpus.jsonl.gz",
        f"retrieval_scale.py {' '.join(CORPORA)}",
    ],
    "service": [f"service.py {ANSWERS}", f"service.py {ANSWERS} --tenfold --seconds 20"],
    "sites": [
        f"learning_privacy.py {{data}} --epsilon {epsilon}{option}"
        for option in ("", " --public-codes", " --by-year")
        for epsilon in (4, 1)
    ],
}


def run(command: list[str], record: Path) -> bool:
    """Whether it worked. A failure leaves the record of an earlier run as it was."""
    done = subprocess.run([sys.executable, *command], stdout=subprocess.PIPE, encoding="utf-8", check=False)
    if done.returncode == 0:
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_text(done.stdout, encoding="utf-8")
    print(done.stdout, flush=True)
    return done.returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("pages", nargs="*", metavar="PAGE", help=f"of {', '.join(BENCHMARKS)}; by default all")
    parser.add_argument("--only", default="", metavar="WORDS", help="run only the commands that hold these words")
    parser.add_argument("--out", type=Path, default=Path("build/figures"), metavar="FOLDER")
    parser.add_argument("--list", action="store_true", help="print the commands, and run none")
    options = parser.parse_intermixed_args()
    if unknown := set(options.pages) - set(BENCHMARKS):
        parser.error(f"no page {min(unknown)!r}; choose from {', '.join(BENCHMARKS)}")
    chosen = [(page, line) for page in options.pages or BENCHMARKS for line in BENCHMARKS[page] if options.only in line]
    if not chosen:
        parser.error(f"no command holds {options.only!r}; --list shows them")
    if not (options.list or options.data.is_dir()):
        parser.error(f"there is no folder {options.data}")

    failed = []
    for page, line in chosen:
        command = [word.format(here=HERE, data=options.data, out=options.out) for word in f"{{here}}/{line}".split()]
        print(f"{page}: python {shlex.join(command)}", flush=True)
        if not options.list:
            options.out.mkdir(parents=True, exist_ok=True)
            name = "-".join(re.findall(r"\w+", " ".join(Path(word).name.partition(".")[0] for word in line.split())))
            if not run(command, options.out / page / f"{name}.md"):
                failed.append(shlex.join(command))
    if failed:
        sys.exit("\n".join(["These failed:", *failed]))


if __name__ == "__main__":
    main()
