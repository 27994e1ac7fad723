"""Queries on the records that `llvm-tblgen --dump-json` prints for AMDGPU.td."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

Record = dict[str, Any]

# Assembler modes rather than hardware: the operands of a statement show which mode it is written for.
MODE_PREDICATES = {"isWave32", "isWave64", "UseFakeTrue16Insts", "UseRealTrue16Insts"}


@dataclass(frozen=True)
class Processor:
    name: str
    features: frozenset[str]

    def has(self, feature: str) -> bool:
        return f"Feature{feature}" in self.features


class Records:
    def __init__(self, dump: dict[str, Any]) -> None:
        self.dump = dump
        self.pseudos = {
            record["PseudoInstr"]: record
            for record in self.iter_instances("InstSI")
            if record["isPseudo"] and "PseudoInstr" in record
        }
        self.predicate_cache: dict[tuple[str, str], bool] = {}

    def __getitem__(self, reference: Record) -> Record:
        record: Record = self.dump[reference["def"]]
        return record

    def iter_instances(self, class_name: str) -> Iterator[Record]:
        return (self.dump[name] for name in self.dump["!instanceof"][class_name])

    def list_processors(self) -> list[Processor]:
        models = [model for model in self.iter_instances("ProcessorModel") if model["Name"].startswith("gfx")]
        return [Processor(model["Name"], self.collect_features(model["Features"])) for model in models]

    def collect_features(self, references: list[Record]) -> frozenset[str]:
        implied = (self.collect_features(self[reference]["Implies"]) for reference in references)
        return frozenset(reference["def"] for reference in references).union(*implied)

    def is_available(self, record: Record, processor: Processor) -> bool:
        return all(self.evaluate_predicate(predicate, processor) for predicate in record["Predicates"])

    def evaluate_predicate(self, reference: Record, processor: Processor) -> bool:
        key = (reference["def"], processor.name)
        if key not in self.predicate_cache:
            condition = self[reference].get("AssemblerCondDag")
            if reference["def"] == "isWave32":
                result = processor.has("GFX10Insts")
            elif reference["def"] == "isWave64":
                result = not processor.has("GFX1250Insts")
            elif reference["def"] in MODE_PREDICATES:
                result = processor.has("True16BitInsts")
            else:
                result = condition is None or evaluate_condition(condition, processor)
            self.predicate_cache[key] = result
        return self.predicate_cache[key]

    def has_flag(self, instruction: Record, flag: str) -> bool:
        """An encoding does not copy every flag of its pseudo instruction."""
        return bool(instruction.get(flag) or self.get_pseudo(instruction).get(flag))

    def get_pseudo(self, instruction: Record) -> Record:
        return self.pseudos.get(instruction.get("PseudoInstr"), instruction)


def evaluate_condition(condition: Record, processor: Processor) -> bool:
    if condition["kind"] == "def":
        return condition["def"] in processor.features
    values = [evaluate_condition(argument, processor) for argument, _ in condition["args"]]
    return {"all_of": all(values), "any_of": any(values), "not": not any(values)}[condition["operator"]["def"]]
