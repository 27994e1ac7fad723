"""Converts an instruction record, in the syntax of an assembly string, to a row of the table."""

import re
from dataclasses import dataclass, replace

from isa_table import operands
from isa_table.layouts import Layout, compute_layout
from isa_table.records import Processor, Record, Records

# The assembler tries the variants in this order.
VARIANTS = ["Default", "VOP3", "SDWA", "SDWA9", "DPP", "VOP3_DPP", "NonParsable"]
ENCODING_FLAGS = (
    "SOP1 SOP2 SOPC SOPK SOPP SMRD DS MUBUF MTBUF FLAT MIMG VIMAGE VSAMPLE EXP VINTRP VINTERP LDSDIR VOP3P VOP3 VOP1 "
    "VOP2 VOPC"
).split()
CLASS_FLAGS = {
    "IsMAI": "matrix",
    "IsWMMA": "matrix",
    "IsSWMMAC": "matrix",
    "SMRD": "smem",
    "DS": "lds",
    "LDSDIR": "lds",
    "FlatScratch": "scratch",
    "FlatGlobal": "global",
    "FLAT": "flat",
    "MUBUF": "buffer",
    "MTBUF": "buffer",
    "MIMG": "image",
    "VIMAGE": "image",
    "VSAMPLE": "image",
    "EXP": "export",
    "VALU": "valu",
    "SALU": "salu",
}
ATTRIBUTE_FLAGS = {"TRANS": "trans", "IsDOT": "dot"}
FORM_FLAGS = {
    "mayLoad": "load",
    "mayStore": "store",
    "IsAtomicRet": "return",
    "VM_CNT": "vmcnt",
    "LGKM_CNT": "lgkmcnt",
    "EXP_CNT": "expcnt",
}
IMAGE_FLAGS = {
    "Coordinates": "coordinates",
    "Gradients": "gradients",
    "G16": "g16",
    "LodOrClampOrMip": "lod",
    "Gather4": "gather",
    "MSAA": "gather",
}
TOKEN_OPERANDS = {"vcc": "vcc", "vcc_lo": "vcc", "off": "off", "m0": "m0"}


@dataclass(frozen=True)
class Form:
    encoding: str
    size: int
    layout: Layout
    operands: tuple[str, ...]
    modifiers: tuple[str, ...]
    implicit: tuple[str, ...]
    flags: frozenset[str]


@dataclass(frozen=True)
class Row:
    mnemonic: str
    variant: int
    attributes: frozenset[str]
    form: Form
    constant_bits: int


def get_encoding(records: Records, instruction: Record, variant: str, operand_names: set[str]) -> str:
    if instruction["SDWA"]:
        return "SDWA"
    if instruction["DPP"]:
        return ("VOP3_" if instruction["VOP3"] else "") + ("DPP8" if "dpp8" in operand_names else "DPP")
    if variant == "VOP3":
        return "VOP3P" if records.has_flag(instruction, "VOP3P") else "VOP3"
    return next((flag for flag in ENCODING_FLAGS if instruction[flag]), "OTHER")


def collect_attributes(records: Records, instruction: Record, mnemonic: str) -> frozenset[str]:
    unit = next((name for flag, name in CLASS_FLAGS.items() if records.has_flag(instruction, flag)), "other")
    if mnemonic.startswith("v_accvgpr"):
        unit = "valu"
    attributes = {unit} | {name for flag, name in ATTRIBUTE_FLAGS.items() if records.has_flag(instruction, flag)}
    if has_variable_widths(records, instruction):
        base = records[instruction["BaseOpcode"]]
        attributes |= {name for flag, name in IMAGE_FLAGS.items() if base[flag]}
        extra_count = sum(bit << index for index, bit in enumerate(base["NumExtraArgs"]))
        attributes |= {f"extra{extra_count}"} if extra_count else set()
    return frozenset(attributes)


def has_variable_widths(records: Records, instruction: Record) -> bool:
    """The modifiers of most image instructions determine the widths, so one form stands for all of them."""
    return "BaseOpcode" in instruction and not records[instruction["BaseOpcode"]]["BVH"]


def build_rows(records: Records, instruction: Record, syntax: Record, processor: Processor) -> list[Row]:
    """`syntax` is `instruction` or one of its aliases. A dual instruction gives a row for each half."""
    text = re.sub(r"\$dst\b", "$vdst", re.sub(r"\{_\w+\}", "", syntax["AsmString"]))
    if "::" not in text:
        return [build_row(records, instruction, syntax, text, processor)]
    halves = zip("XY", text.split("::"), strict=True)
    return [split_dual(build_row(records, instruction, syntax, half, processor), side) for side, half in halves]


def split_dual(row: Row, side: str) -> Row:
    """Keeps the opcode and the fields of one half."""
    is_vopd3 = any(field.name == "vdstY" and field.width == 8 for field in row.form.layout.fields)
    other_opcode = {"X": 0x3F << 12, "Y": 0x3F << 18} if is_vopd3 else {"X": 0x1F << 17, "Y": 0xF << 22}
    operand_texts = tuple(re.sub(r"^(\w+)[XY]:", r"\1:", operand) for operand in row.form.operands)
    has_literal = any(operand.startswith("imm:") for operand in operand_texts)
    fields = [
        replace(field, name=re.sub(side, "", field.name))
        for field in row.form.layout.fields
        if side in field.name or (field.name == "imm" and has_literal) or (field.name == "bitop3" and side == "Y")
    ]
    if has_literal:
        fields = [field for field in fields if field.name != "imm"] + [replace(fields[0], name="imm", **LITERAL_FIELD)]
    mask = row.form.layout.mask & ~other_opcode[side] & 0xFFFFFFFF
    form = replace(
        row.form,
        encoding=("VOPD3" if is_vopd3 else "VOPD") + side,
        size=12 if is_vopd3 or has_literal else 8,
        layout=Layout(mask, tuple(sorted(fields))),
        # The halves share one literal, which only a half with a constant operand always has.
        operands=operand_texts if has_literal else tuple(text.replace(".shared", ".lit") for text in operand_texts),
        implicit=("r:exec", "r:vcc") if "cndmask" in row.mnemonic and not is_vopd3 else ("r:exec",),
    )
    return replace(row, form=form, constant_bits=row.constant_bits & mask)


LITERAL_FIELD = {"shift": 0, "position": 64, "width": 32}


def build_row(records: Records, instruction: Record, syntax: Record, text: str, processor: Processor) -> Row:
    arguments = instruction["OutOperandList"]["args"] + instruction["InOperandList"]["args"]
    types = {name: records[reference] for reference, name in arguments}
    layout, constant_bits = compute_layout(instruction, set(types))
    mnemonic, *tokens = re.findall(r"\$?\w+", text)
    mnemonic = mnemonic.lower()
    # A scaled MFMA names its `op_sel` and `op_sel_hi` operands as if they were input modifiers.
    names = [token.lstrip("$") for token in tokens]
    names = [name.removesuffix("_modifiers") if operands.is_input_modifier(types.get(name)) else name for name in names]
    visible_names = [name for name in names if name in types and operands.is_register(types[name])]
    roles = operands.compute_roles(records, instruction, mnemonic, visible_names)
    operand_texts, modifiers = [], []
    for index, (token, name) in enumerate(zip(tokens, names, strict=True)):
        if token in TOKEN_OPERANDS:
            is_written = token.startswith("vcc") and "src0" in names[index:]
            role = "-" if token == "off" else "w" if is_written else "r"
            operand_texts.append(f"{TOKEN_OPERANDS[token]}:{role}:{TOKEN_OPERANDS[token]}")
        elif not token.startswith("$"):
            modifiers.append(f"{token}!")
        elif name in roles:
            has_any_width = has_variable_widths(records, instruction) and name.startswith("v")
            parts = operands.describe_register(
                records, name, types[name], instruction, processor, has_any_width=has_any_width
            )
            if token != f"${name}":
                parts.append("neg" if "FPInputMods" in types[token[1:]]["PrintMethod"] else "sext")
            operand_texts.append(f"{name}:{roles[name]}:{'.'.join(parts)}")
        elif name != "attrchan":
            type_name = types[name]["!name"]
            value_range = operands.compute_range(records, name, types[name], instruction, layout, processor)
            value_range = f"={value_range}" if value_range else ""
            if operands.is_modifier(records, types[name]):
                modifiers.append(name + "!" * (type_name in operands.REQUIRED_MODIFIER_TYPES) + value_range)
            else:
                operand_syntax = "optional" if type_name in operands.OFFSET_TYPES else operands.SYNTAXES.get(type_name)
                operand_texts.append(f"{name}:-:imm{'.' + operand_syntax if operand_syntax else ''}{value_range}")

    variant = syntax["AsmVariantName"] or instruction["AsmVariantName"]
    # A name with a suffix is only printed: the assembler removes the suffix, and finds an alias.
    is_decode_only = variant == "NonParsable" or mnemonic.endswith(("_e32", "_e64"))
    # Where a dual instruction has a long encoding too, the assembler never selects the short one for this first half.
    is_decode_only |= instruction["!name"].startswith("V_DUAL_DOT2C_F32_BF16") and (
        processor.has("64BitLiterals") and not instruction["VOPD3"] and "$vdstX" in text
    )
    is_parse_only = syntax is not instruction or (instruction["isAsmParserOnly"] and "BaseOpcode" not in instruction)
    flags = [name for flag, name in FORM_FLAGS.items() if records.has_flag(instruction, flag)]
    flags += ["decode-only"] if is_decode_only else ["parse-only"] if is_parse_only else []
    extra_address_count = sum(field.position >= 64 for field in layout.fields) if instruction["MIMG"] else 0
    form = Form(
        encoding=get_encoding(records, instruction, variant, set(types)),
        size=instruction["Size"] + (extra_address_count + 3) // 4 * 4,
        layout=layout,
        operands=tuple(operand_texts),
        modifiers=tuple(modifiers),
        implicit=tuple(
            f"{role}:{register['def'].lower()}"
            for role, key in [("r", "Uses"), ("w", "Defs")]
            for register in instruction[key]
        ),
        flags=frozenset(flags),
    )
    mnemonic = re.sub(r"_e(32|64)$", "", mnemonic)
    return Row(
        mnemonic, VARIANTS.index(variant), collect_attributes(records, instruction, mnemonic), form, constant_bits
    )
