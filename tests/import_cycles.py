"""A contract for import-linter: no files import each other in a circle.

Its own `acyclic_siblings` compares whole packages, and misses a circle between a package and a module within it.
"""

import graphlib
import itertools

from importlinter import Contract, ContractCheck, output


class NoCycles(Contract):
    """Imports inside functions and under `TYPE_CHECKING` count."""

    def check(self, graph, verbose):
        imports = {module: graph.find_modules_directly_imported_by(module) for module in sorted(graph.modules)}
        try:
            graphlib.TopologicalSorter(imports).prepare()
        except graphlib.CycleError as error:
            steps = itertools.pairwise(reversed(error.args[1]))
            details = [
                graph.get_import_details(importer=importer, imported=imported)[0] for importer, imported in steps
            ]
            return ContractCheck(kept=False, metadata={"cycle": details})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check):
        for step in check.metadata["cycle"]:
            output.print_error(f"{step['importer']} -> {step['imported']} (line {step['line_number']})")
