"""Usage: read_graphml.py networkx|igraph FILE...

Prints each graph's name, then a line for each link: network, the ends' labels, and the weight's bits.
"""
import struct
import sys


def with_networkx(path):
    import networkx

    graph = networkx.read_graphml(path)
    assert graph.is_directed()
    labels = dict(graph.nodes(data="label"))
    return graph.graph["name"], [(d, labels[a], labels[b]) for a, b, d in graph.edges(data=True)]


def with_igraph(path):
    import igraph

    graph = igraph.Graph.Read_GraphML(path)
    assert graph.is_directed()
    return graph["name"], [(e, e.source_vertex["label"], e.target_vertex["label"]) for e in graph.es]


sys.stdout.reconfigure(encoding="utf-8")
for path in sys.argv[2:]:
    name, links = {"networkx": with_networkx, "igraph": with_igraph}[sys.argv[1]](path)
    print("graph", name)
    for data, source, target in links:
        bits = struct.pack(">d", data["weight"] + 0.0).hex()
        print("link", name, data["network"], source, target, bits, sep="\t")
