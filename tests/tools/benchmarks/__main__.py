"""Speed and memory, as ratios within one run: python -m tests.tools.benchmarks [SECTION...]"""

import platform
import sys

from tests.tools.benchmarks import adapters, costs, playouts, readers, release, rpc, setups, table

SECTIONS = {
    "playouts": playouts.beside_peers,
    "release": release.beside_the_release,
    "adapters": adapters.through_the_adapters,
    "options": playouts.slowest_options,
    "calls": costs.calls,
    "matches": costs.long_matches,
    "memory": costs.memory,
    "setups": setups.many_setups,
    "start": costs.start_up,
    "readers": readers.worst_shapes,
    "rpc": rpc.through_the_pipe,
    "table": table.latency,
}

if unknown := set(sys.argv[1:]) - set(SECTIONS):
    sys.exit(f"No section {min(unknown)}. They are: {' '.join(SECTIONS)}")
print(f"Python {platform.python_version()} on {platform.machine()}")
for name in sys.argv[1:] or SECTIONS:
    print(f"\n{name}")
    SECTIONS[name]()
