"""Usage: read_lineage.py FOLDER...

Reads what `biotope lineage` wrote into each folder as a stranger would, and holds it to the
recording's SQL views and to the creature that `biotope extract` saved.
"""
import csv
import json
import sqlite3
import sys
from pathlib import Path
from xml.etree import ElementTree

import dendropy
from Bio import Phylo

SCHEMA_LOCATION = "{http://www.w3.org/2001/XMLSchema-instance}noNamespaceSchemaLocation"


def check_newick(path, stored):
    expected = {f"g{id}": (parent and f"g{parent}", tick) for id, parent, _, tick in stored}
    tree = dendropy.Tree.get(path=path, schema="newick", suppress_leaf_node_taxa=True)
    tree.calc_node_root_distances(return_leaf_distances_only=False)
    nodes = [node for node in tree if node.parent_node]
    assert len(nodes) == len(stored)
    assert {n.label: (n.parent_node.label, n.root_distance) for n in nodes} == expected

    depths = Phylo.read(path, "newick").depths()
    assert {c.name: (p.name, depths[c]) for p in depths for c in p.clades} == expected


def read_table(path):
    with open(path, newline="") as file:
        rows = {int(row["id"]): row for row in csv.DictReader(file)}
    for row in rows.values():
        listed = row["ancestor_list"]
        row["ancestors"] = [] if listed == "[none]" else json.loads(listed)
        assert all(ancestor in rows for ancestor in row["ancestors"])
        assert float(row["destruction_time"]) >= int(row["origin_time"])
    return rows


def check_table(path, stored, run):
    rows = read_table(path)
    assert {id: (row["ancestors"], int(row["origin_time"])) for id, row in rows.items()} == {
        id: ([p for p in dict.fromkeys((first, second)) if p], tick)
        for id, first, second, tick in stored
    }
    living = run.execute("SELECT genotype, count FROM census, run WHERE tick = ticks")
    assert dict(living) == {
        id: int(row["final_count"]) for id, row in rows.items() if row["destruction_time"] == "inf"
    }


def apply_edits(line):
    elements = []
    for edit in (edit for step in line["steps"] for edit in step["edits"]):
        if edit["change"] == "added":
            elements.insert(edit["index"], (edit["element"], dict(edit["genes"])))
        elif edit["change"] == "removed":
            assert elements.pop(edit["index"]) == (edit["element"], edit["genes"])
        else:
            element, genes = elements[edit["index"]]
            assert (element, genes[edit["gene"]]) == (edit["element"], edit["before"])
            genes[edit["gene"]] = edit["after"]
    return elements


def check_line(folder):
    line = json.loads((folder / "line.json").read_text())
    applied = apply_edits(line)
    root = ElementTree.parse(folder / "last.xml").getroot()
    saved = [element for element in root.iter() if element.tag not in ("origin", "state")]
    for key in "version", "world", "name", SCHEMA_LOCATION:
        root.attrib.pop(key, None)
    assert [element.tag for element in saved] == [tag for tag, _ in applied]
    for element, (_, genes) in zip(saved, applied):
        assert element.attrib.items() <= genes.items(), (element.attrib, genes)
        content = (element.text or "").strip()
        assert not content or content in [value.strip() for value in genes.values()]
    assert {step["genotype"] for step in line["steps"]} <= read_table(folder / "line.csv").keys()
    return len(line["steps"]) - 1


for folder in map(Path, sys.argv[1:]):
    run = sqlite3.connect(folder / "run.biotope")
    stored = run.execute("SELECT id, parent, second_parent, origin_tick FROM genotypes").fetchall()
    check_newick(str(folder / "tree.nwk"), stored)
    check_table(folder / "tree.csv", stored, run)
    print("evolves" if check_line(folder) > 0 else "lasts")
