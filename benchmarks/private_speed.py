"""The time and bytes of a query of 200,000 codes, through one host and two, beside faiss's exact float search.

python benchmarks/private_speed.py [--tenfold]

Times are of the processor, on one thread, and count the hosts' work and the key holder's: coding the query, finding,
decrypting and taking cosines. They leave out the network, and what either search would do as well: embedding the
query, and reading the candidates' words and screening them.
Vectors are random, which changes no time. Records have the size that they have for abstracts.

--tenfold instead queries `medverify host` over loopback, with 20,000 passages and 200,000, and 4 clients and 40.
Its times are by the clock, and the clients run on the same cores as the hosts. It needs psutil.
"""

import argparse
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

import faiss
import numpy as np
import psutil

from medverify.retrieval.private.fetching import ShardReader
from medverify.retrieval.private.head import DEFAULT_BITS, Head
from medverify.retrieval.private.keys import ShardKeys
from medverify.retrieval.private.remote import listed_shards
from medverify.retrieval.private.sealing import Encoder, Record, write_shard
from medverify.retrieval.private.shard import CANDIDATES, Shard

COUNT, WIDTH = 200_000, 384
LOADS = ((1, 4), (1, 40), (2, 1))  # hosts, and clients
LOAD_SECONDS = 10


def seconds_of(search, queries):
    def timed(query):
        start = time.process_time()
        search(query)
        return time.process_time() - start

    return median(map(timed, queries))


def passages(count, chance):
    vectors = chance.standard_normal((count, WIDTH), np.float32) / WIDTH**0.5
    # All records are padded to the longest.
    return vectors, [Record(at, 1, 0, 0, None, "" if at else chance.bytes(1400).hex()) for at in range(count)]


def encoder(bits, vectors, chance):
    weights = chance.standard_normal((WIDTH + 1, bits), np.float32)
    return Encoder("", vectors[0], Head(weights, weights))


def timings(lengths):
    faiss.omp_set_num_threads(1)
    chance, key = np.random.default_rng(0), secrets.token_bytes(32)
    vectors, records = passages(COUNT, chance)
    exact, results, traffic = faiss.IndexFlatIP(WIDTH), {}, []
    exact.add(vectors)
    print("| Bits | Search | Time | Speed on exact float | Bytes sent | Bytes received |\n" + "| --- " * 6 + "|")
    for bits in lengths:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "shard")
            shard_id = write_shard(path, key, encoder(bits, vectors, chance), records, vectors)
            shard, keys = Shard(path), ShardKeys(key, shard_id)

            def host(request, body, _, shard=shard):
                answer = shard.answer(request, body)
                traffic.append((len(body), len(answer)))
                return answer

            floats = seconds_of(lambda query: exact.search(query[None], CANDIDATES), vectors[:15])
            results[bits] = {"exact float": floats}
            print(f"| {bits} | exact float | {floats * 1000:.1f} ms | 1 | | |")
            for name, hosts, queries in (("one host", 1, 51), ("two hosts", 2, 1)):
                reader = ShardReader("shard", keys, [host] * hosts)
                assert reader.header.facts.count == COUNT
                traffic.clear()
                results[bits][name] = taken = seconds_of(reader.candidates, vectors[:queries])
                sent, received = np.sum(traffic, axis=0) // queries
                speed = f"{taken * 1000:,.1f} ms | {floats / taken:.3g}"
                print(f"| {bits} | {name} | {speed} | {sent:,} | {received:,} |", flush=True)
    print(f"\nA record has {shard.manifest.record_bytes:,} bytes.")
    return results


@contextmanager
def hosting(path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "medverify", "host", path, "--port", str(port)]
    with psutil.Popen(command, stdout=subprocess.PIPE) as host:
        try:
            if b"listening" not in host.stdout.readline():
                sys.exit("the host did not start")
            yield f"http://127.0.0.1:{port}", host
        finally:
            host.terminate()


def under_load(reader, hosts, clients, queries):
    """A refused or altered answer ends the run. Memory is a host's own, less the pages of the file that it maps."""

    def client(number):
        latencies = []
        while (start := time.monotonic()) < began + LOAD_SECONDS:
            reader.candidates(queries[(number + clients * len(latencies)) % len(queries)])
            latencies.append(time.monotonic() - start)
        return latencies

    def cpu_seconds():
        return sum(sum(host.cpu_times()[:2]) for host in hosts)

    reader.candidates(queries[-1])  # which fetches the header, and has the host import faiss
    began, before = time.monotonic(), cpu_seconds()
    with ThreadPoolExecutor(clients) as pool:
        latencies = [each for own in pool.map(client, range(clients)) for each in own]
    taken, used, memory = time.monotonic() - began, cpu_seconds() - before, hosts[0].memory_info()
    return (
        f"{len(latencies):,} | {len(latencies) / taken:.3g} | {1000 * used / len(latencies):,.1f} ms | "
        f"{1000 * median(latencies):,.0f} ms | {1000 * max(latencies):,.0f} ms | "
        f"{(memory.rss - memory.shared) / 1e6:.0f} MB"
    )


def tenfold(bits):
    chance, key = np.random.default_rng(0), secrets.token_bytes(32)
    print("| Passages | Hosts | Clients | Queries | Queries/s | Hosts' CPU for each | p50 | Slowest | Memory |")
    print("| --- " * 9 + "|")
    for count in (COUNT // 10, COUNT):
        vectors, records = passages(count, chance)
        with tempfile.TemporaryDirectory() as folder:
            path, listing = Path(folder, "shard"), Path(folder, "shards.toml")
            shard_id = write_shard(path, key, encoder(bits, vectors, chance), records, vectors)
            with hosting(path) as first, hosting(path) as second:
                for number, clients in LOADS:
                    addresses, hosts = zip(*(first, second)[:number], strict=True)
                    listing.write_text(f'[shards.only]\nid = "{shard_id}"\nhosts = {list(addresses)}')
                    (reader,), connections = listed_shards(listing, key)
                    with closing(connections):
                        figures = under_load(reader, hosts, clients, vectors)
                    print(f"| {count:,} | {number} | {clients} | {figures} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bits", type=int, nargs="+", default=[DEFAULT_BITS])
    parser.add_argument("--tenfold", action="store_true")
    options = parser.parse_args()
    if options.tenfold:
        for length in options.bits:
            tenfold(length)
    else:
        timings(options.bits)
