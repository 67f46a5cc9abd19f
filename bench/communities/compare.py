"""Scores the communities that modularity.ts prints against the best of 100 seeds of networkx's Louvain."""

import json
import sys
from pathlib import Path

import networkx as nx

print(f"networkx {nx.__version__}\ngraph\tours\tnetworkx\tratio")
for path, communities in json.load(sys.stdin).items():
    graph = nx.parse_edgelist(Path(path).read_text().splitlines()[1:], delimiter="\t")
    ours = nx.community.modularity(graph, communities)
    best = max(nx.community.modularity(graph, nx.community.louvain_communities(graph, seed=seed)) for seed in range(100))
    print(f"{Path(path).name}\t{ours:.4f}\t{best:.4f}\t{ours / best:.3f}")
