"""Bit layouts: which bits of an encoding are constant, and which hold an operand."""

from dataclasses import dataclass

from isa_table.records import Record


@dataclass(frozen=True, order=True)
class Field:
    """Bits `shift..shift+width` of the operand `name` are at `position` in the instruction."""

    name: str
    shift: int
    position: int
    width: int


@dataclass(frozen=True)
class Layout:
    mask: int
    fields: tuple[Field, ...]

    def get_width(self, name: str) -> int:
        return max((field.shift + field.width for field in self.fields if field.name == name), default=0)

    def __str__(self) -> str:
        by_name: dict[str, list[str]] = {}
        for field in self.fields:
            shift = f">{field.shift}" if field.shift else ""
            by_name.setdefault(field.name, []).append(f"{field.position}+{field.width}{shift}")
        return f"{self.mask:x}\t" + " ".join(f"{name}@{','.join(parts)}" for name, parts in by_name.items())


def compute_layout(instruction: Record, operand_names: set[str]) -> tuple[Layout, int]:
    """Returns the layout and the value of its constant bits."""
    mask, constant_bits = 0, 0
    fields: list[Field] = []
    for position, bit in enumerate(instruction["Inst"]):
        if isinstance(bit, int):
            mask |= 1 << position
            constant_bits |= bit << position
        elif bit is not None and bit["kind"] in ("var", "varbit") and bit["var"] in operand_names:
            name, index = bit["var"], bit.get("index", 0)
            last = fields[-1] if fields else Field("", 0, 0, 0)
            if (last.name, last.shift + last.width, last.position + last.width) == (name, index, position):
                fields[-1] = Field(name, last.shift, last.position, last.width + 1)
            else:
                fields.append(Field(name, index, position, 1))
    # The additional addresses of an image instruction follow its 8 bytes, one byte each.
    if instruction["MIMG"]:
        extra_addresses = [index for index in range(1, 16) if f"vaddr{index}" in operand_names]
        fields += [Field(f"vaddr{index}", 0, 56 + 8 * index, 8) for index in extra_addresses]
    return Layout(mask, tuple(sorted(fields))), constant_bits
