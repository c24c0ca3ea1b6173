"""The HTTP service under load, as a ratio to two batch processes in the same run. It needs psutil.

python benchmarks/service.py ANSWERS.jsonl.gz [--neo4j URI] [--audit] [--seconds 60] [--reader NAME] [--tenfold]

--neo4j replaces the graph in that server with the shipped one. The clients run on the same cores as the server.
--tenfold compares 32 clients with 320, and batches of 10 rows with 100, each on a new server.
"""

import argparse
import asyncio
import gzip
import itertools
import json
import os
import re
import secrets
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

WORKERS, CLIENTS = 2, 32
TENFOLD = ((CLIENTS, 1), (10 * CLIENTS, 1), (2 * WORKERS, 10), (2 * WORKERS, 100))  # clients, and rows in a request
WARM_UP = 64  # answers, which are not timed
MEDVERIFY = [sys.executable, "-m", "medverify"]


class Pace(NamedTuple):
    answers: int
    seconds: float
    cpu_seconds: float  # of the processes that are measured

    def against(self, peer: "Pace") -> str:
        """Two whole cores would give a share of 100%."""
        rate, cpu_rate = self.answers / self.seconds, self.answers / self.cpu_seconds
        return (
            f"{rate:.0f} | {rate * peer.seconds / peer.answers:.2f} | {cpu_rate * peer.cpu_seconds / peer.answers:.2f}"
            f" | {self.cpu_seconds / self.seconds / WORKERS:.0%}"
        )


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in processes)


def megabytes(processes: list[psutil.Process]) -> float:
    return sum(each.memory_info().rss for each in processes) / 1e6


def batches(rows: list[bytes], seconds: float, options: list[str], folder: Path) -> Pace:
    """Each process takes every other answer."""

    def run(number: int) -> tuple[int, float]:
        file = folder / f"rows{number}.jsonl"
        file.write_bytes(b"\n".join(itertools.islice(itertools.cycle(rows), number, int(seconds * 2000), WORKERS)))
        with psutil.Popen(
            [*MEDVERIFY, "check", "--batch", file, "--json", *options], stdout=subprocess.PIPE
        ) as process:
            for _ in itertools.islice(process.stdout, WARM_UP // WORKERS):
                pass
            end, before = time.monotonic() + seconds, cpu_seconds([process])
            count = sum(1 for _ in itertools.takewhile(lambda _: time.monotonic() < end, process.stdout))
            used = cpu_seconds([process]) - before
            process.kill()
        return count, used

    with ThreadPoolExecutor(WORKERS) as pool:
        count, used = map(sum, zip(*pool.map(run, range(WORKERS)), strict=True))
    return Pace(count, seconds, used)


@contextmanager
def serving(options: list[str], folder: Path) -> Iterator[tuple[int, list[psutil.Process]]]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [*MEDVERIFY, "serve", "--port", str(port), "--workers", str(WORKERS), *options]
    environment = os.environ | {"MEDVERIFY_AUDIT_KEY": secrets.token_hex(32)}
    with (folder / "log").open("w") as log, psutil.Popen(command, stderr=log, env=environment) as server:
        try:
            while (folder / "log").read_text().count(" serves ") < WORKERS:
                if server.poll() is not None:
                    sys.exit((folder / "log").read_text())
                time.sleep(0.2)
            yield port, [server, *server.children()]
        finally:
            server.terminate()


async def load(
    port: int, rows: Iterator[bytes], on_reply: Callable[[], object], clients: int = CLIENTS
) -> tuple[list[float], int]:
    """Each client keeps one connection, and sends one request at a time. Gives the latencies, and the errors."""
    latencies, errors = [], 0
    opening = (
        b"POST /v1/check HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"
    )

    async def client() -> None:
        nonlocal errors
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for row in rows:
            began = time.perf_counter()
            writer.write(opening % len(row) + row)
            head = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
            if head.startswith(b"HTTP/1.1 200") and b'"decision"' in body:
                latencies.append(time.perf_counter() - began)
            else:
                errors += 1
                await asyncio.sleep(1)  # as Retry-After asks
            on_reply()
        writer.close()

    await asyncio.gather(*(client() for _ in range(clients)))
    return latencies, errors


def service(rows: list[bytes], seconds: float, options: list[str], folder: Path, peer: Pace) -> str:
    with serving(options, folder) as (port, processes):
        endless = itertools.cycle(rows)
        _, early_errors = asyncio.run(load(port, itertools.islice(endless, WARM_UP), lambda: None))
        everyone = [*processes, psutil.Process()]
        began, before, memory = time.monotonic(), cpu_seconds(everyone), [megabytes(processes)]

        def sample() -> None:
            if time.monotonic() - began >= len(memory) * seconds / 3:
                memory.append(megabytes(processes))

        for_a_time = itertools.takewhile(lambda _: time.monotonic() < began + seconds, endless)
        latencies, errors = asyncio.run(load(port, for_a_time, sample))
        pace = Pace(len(latencies), time.monotonic() - began, cpu_seconds(everyone) - before)
    cuts = statistics.quantiles(latencies, n=100)
    return (
        f"{pace.against(peer)} | {errors + early_errors} of {len(latencies) + errors + WARM_UP:,} | "
        f"{cuts[49] * 1000:,.0f} | {cuts[98] * 1000:,.0f} | {', '.join(f'{each:,.0f}' for each in memory)}"
    )


def at_size(rows: list[bytes], seconds: float, options: list[str], folder: Path, clients: int, size: int) -> str:
    """No request is sent after `seconds`, and those under way are waited for."""
    with serving(options, folder) as (port, processes):
        endless = itertools.cycle(rows)
        asyncio.run(load(port, itertools.islice(endless, WARM_UP), lambda: None))
        bodies = endless if size == 1 else iter(lambda: b"[%b]" % b",".join(itertools.islice(endless, size)), None)
        began, before, memory = time.monotonic(), cpu_seconds(processes), []
        for_a_time = itertools.takewhile(lambda _: time.monotonic() < began + seconds, bodies)
        latencies, errors = asyncio.run(load(port, for_a_time, lambda: memory.append(megabytes(processes)), clients))
        answers, taken, used = size * len(latencies), time.monotonic() - began, cpu_seconds(processes) - before
    return (
        f"{clients} | {size} | {answers:,} | {answers / taken:.0f} | {1000 * used / answers:.0f} ms | {errors} | "
        f"{statistics.median(latencies):.1f} s | {max(latencies):.1f} s | {max(memory):,.0f} MB"
    )


def tenfold(rows: list[bytes], seconds: float, options: list[str], folder: Path) -> None:
    print("| Clients | Rows in a request | Answers | Answers/s | CPU for each | Refused | p50 | Slowest | Memory |")
    print("| --- " * 9 + "|")
    for clients, size in TENFOLD:
        print(f"| {at_size(rows, seconds, options, folder, clients, size)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("answers", type=Path)
    parser.add_argument("--neo4j", metavar="URI")
    parser.add_argument("--audit", action="store_true")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--reader", default="student")
    parser.add_argument("--tenfold", action="store_true")
    arguments = parser.parse_args()
    if arguments.tenfold and (arguments.neo4j or arguments.audit):
        parser.error("--tenfold measures the embedded graph alone")
    with gzip.open(arguments.answers, "rt") as file:
        rows = [json.dumps({"text": json.loads(line)["text"]}).encode() for line in file]
    with tempfile.TemporaryDirectory() as scratch:
        folder, reader = Path(scratch), ["--reader", arguments.reader]
        if arguments.tenfold:
            tenfold(rows, arguments.seconds, reader, folder)
            return
        setups: dict[str, list[str]] = {"embedded": []}
        if arguments.neo4j:
            setups["Neo4j"] = ["--graph", arguments.neo4j]
        if arguments.audit:
            setups["embedded, audited"] = ["--audit", str(folder / "audit.jsonl")]
        peer = batches(rows, arguments.seconds, reader, folder)
        print(
            "| Setup | Answers/s | Ratio | By CPU time | Share of 2 cores | Errors | p50, ms | p99, ms | Memory, MB |"
        )
        print("| --- " * 9 + "|")
        print(f"| two batches | {peer.against(peer)} | | | | |", flush=True)
        for name, options in setups.items():
            if name == "Neo4j":
                subprocess.run([*MEDVERIFY, "graph", "push", arguments.neo4j], check=True, stdout=sys.stderr)
            print(f"| {name} | {service(rows, arguments.seconds, options + reader, folder, peer)} |", flush=True)


if __name__ == "__main__":
    main()
