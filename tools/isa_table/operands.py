"""The class, range and role of each operand of an instruction."""

import re

from isa_table.layouts import Layout
from isa_table.records import Processor, Record, Records

CONSTANT_TYPES = {
    "INT16": "i16",
    "FP16": "f16",
    "BF16": "bf16",
    "INT32": "i32",
    "FP32": "f32",
    "INT64": "i64",
    "FP64": "f64",
    "V2INT16": "v2i16",
    "V2FP16": "v2f16",
    "V2BF16": "v2bf16",
    "V2INT32": "v2i32",
    "V2FP32": "v2f32",
    "V2FP16_SPLAT": "splat",
    "NOINLINE_V2FP16": "noinline",
}
# Operands that have a syntax of their own.
SYNTAXES = {
    "DepCtr": "depctr",
    "Endpgm": "optional",
    "GPRIdxMode": "gpr_idx",
    "InterpAttr": "attr",
    "InterpSlot": "slot",
    "SDelayALU": "delay",
    "SOPPBrTarget": "label",
    "SWaitCnt": "waitcnt",
    "SendMsg": "sendmsg",
    "VersionImm": "version",
    "exp_tgt": "target",
    "hwreg": "hwreg",
}
OFFSET_TYPES = {"SMEMOffset", "smrd_offset_8"}
REQUIRED_MODIFIER_TYPES = {"dpp8", "dpp_ctrl", "SMEMOffsetMod"}

# LLVM ties the whole destination of these to an input, or does not model the preserved bits at all.
WRITES_HIGH_HALF = r"\w+_(load|read)\w*_d16_hi\w*|v_\w+_mixhi_\w+"
WRITES_LOW_HALF = (
    r"(?!\w*format)\w+_(load|read)\w*_d16\w*|v_\w+_mixlo_\w+"
    r"|v_cvt_(scalef32_)?(pk_[bf][fp]8_f32|sr_b?f16_f32)|v_cvt_scalef32_(pk_[bf][fp]8|f16)_\w+"
)
READS_DESTINATION = r"s_cmovk?_\w+|[sv]_movrels?d_\w+|v_cvt_pkaccum_\w+|v_pk_fmac_\w+|s_subvector_\w+"
WRITES_BOTH_OPERANDS = r"v_swaprel_\w+"
STORES_HIGH_HALF = r"\w+_(store|write)\w*_d16_hi\w*"
STORES_LOW_HALF = r"\w+_(store|write)_(byte|short|b8|b16)"


def is_register(operand_type: Record) -> bool:
    return "Operand" not in operand_type["!superclasses"] or operand_type["!name"] == "SplitBarrier"


def is_input_modifier(operand_type: Record | None) -> bool:
    return operand_type is not None and "InputMods" in operand_type["!superclasses"]


def is_modifier(records: Records, operand_type: Record) -> bool:
    name = operand_type["!name"]
    if is_register(operand_type) or name in OFFSET_TYPES or name in SYNTAXES:
        return False
    is_optional = records[operand_type["ParserMatchClass"]]["IsOptional"]
    return is_optional or name in REQUIRED_MODIFIER_TYPES or name.startswith(("CPol", "FORMAT"))


def describe_register_class(name: str, processor: Processor, *, has_any_width: bool) -> list[str]:
    if name.startswith("SReg_1") and not name.startswith("SReg_128"):
        return ["mask"]
    match = re.match(r"(VGPR|VReg|AGPR|AReg|AV_LdSt|AV|VS|SReg)\w*?_(\d+)", name)
    assert match, name
    prefix, width = match[1], "" if has_any_width else match[2]
    files = {"AV_LdSt": "va" if processor.has("MAIInsts") else "v", "AV": "va", "VS": "vs"}.get(
        prefix, prefix[0].lower()
    )
    is_aligned = "Align2" in name or ("AlignTarget" in name and processor.has("RequiresAlignedVGPRs"))
    return [files + width] + ["even"] * (is_aligned and width != "32") + ["lo128"] * ("Lo128" in name)


def describe_constants(records: Records, name: str, instruction: Record, processor: Processor) -> list[str]:
    types = {name: records[reference] for reference, name in instruction["InOperandList"]["args"]}
    operand_type = types.get(name, {})
    match = re.fullmatch(r"OPERAND_REG_(IMM|INLINE_A?C)_(\w+)", operand_type.get("OperandType", ""))
    if not match or (instruction["SDWA"] and not processor.has("SDWAScalar")):
        return []
    constant_type = CONSTANT_TYPES[match[2]]
    if instruction["VOPD3"] and constant_type.startswith("v2"):
        constant_type = "f32"
    if constant_type == "splat" and not processor.has("GFX11Insts"):
        constant_type = "v2f16"
    # A longer instruction takes no literal, unless it has one already.
    max_size = 8 if processor.has("VOP3Literal") else 4
    has_literal = any(other.startswith("imm") for other in types)
    # The assembler matches an operand that has input modifiers by their class.
    matcher = records[types.get(f"{name}_modifiers", operand_type)["ParserMatchClass"]]["PredicateMethod"] or ""
    takes_literal = match[1] == "IMM" or matcher.startswith("isRegOrImmWith")
    if not takes_literal or (instruction["Size"] > max_size and not has_literal) or instruction["DPP"]:
        return [constant_type]
    if has_literal:
        return [constant_type, "shared"]
    if constant_type in ("i64", "f64") and processor.has("64BitLiterals"):
        return [constant_type, "explicit64" if instruction["Size"] > 4 else "lit64"]
    return [constant_type, "lit"]


def describe_register(
    records: Records, name: str, operand_type: Record, instruction: Record, processor: Processor, *, has_any_width: bool
) -> list[str]:
    if operand_type["!name"] == "SplitBarrier":
        return ["s32", "i32"]
    register_class = operand_type["RegClass"]["def"] if "RegClass" in operand_type else operand_type["!name"]
    parts = describe_register_class(register_class, processor, has_any_width=has_any_width)
    if instruction["SDWA"] and not processor.has("SDWAScalar") and parts == ["vs32"]:
        parts = ["v32"]
    if operand_type.get("PrintMethod", "").startswith("printExpSrc"):
        parts.append("off")
    return parts + describe_constants(records, name, instruction, processor)


def compute_range(
    records: Records, name: str, operand_type: Record, instruction: Record, layout: Layout, processor: Processor
) -> str:
    """The values that the assembler encodes without truncation, or "" if the operand is not a number."""
    type_name, width = operand_type["!name"], layout.get_width(name)
    is_gfx12 = processor.has("GFX12Insts")
    if type_name == "flat_offset":
        width = 24 if is_gfx12 else 12 if processor.has("GFX10") else 13
        is_signed = is_gfx12 or any(records.has_flag(instruction, flag) for flag in ("FlatGlobal", "FlatScratch"))
        if not processor.has("FlatInstOffsets"):
            return "0..0"
    elif "SMEMOffset" in type_name:
        width = 24 if is_gfx12 else 21
        is_signed = processor.has("GFX9Insts") and not instruction["is_buffer"]
    elif operand_type.get("Prefix") == "offset" and is_gfx12 and not instruction["DS"]:
        is_signed = False
    elif type_name == "smrd_literal_offset":
        return f"256..{2**32 - 1}"
    elif type_name in ("s16imm", "i16imm", "i32imm", "i8imm") and width:
        return f"{-(2 ** (width - 1))}..{2**width - 1}"
    elif type_name in ("u16imm", "smrd_offset_8") or operand_type.get("Prefix") in PLAIN_NUMBER_PREFIXES:
        return f"0..{2**width - 1}" if width else ""
    else:
        return ""
    return f"{-(2 ** (width - 1)) if is_signed else 0}..{2 ** (width - 1) - 1}"


PLAIN_NUMBER_PREFIXES = {"offset", "offset0", "offset1", "dmask", "row_mask", "bank_mask", "cbsz", "abid", "scale_sel"}


def compute_roles(records: Records, instruction: Record, mnemonic: str, visible_names: list[str]) -> dict[str, str]:
    """`r` and `w` for each register operand, with `l` or `h` if only that half of the register is accessed."""
    outputs = [name for _, name in instruction["OutOperandList"]["args"]]
    inputs = {name: records[reference] for reference, name in instruction["InOperandList"]["args"]}
    roles = {name: "w" if name in outputs else "r" for name in visible_names}
    # DPP's `old` is read only by lanes that the modifiers disable, and `vdst_in` of DPP is a copy of it.
    constraints = instruction["Constraints"] + "," + records.get_pseudo(instruction)["Constraints"]
    for pair in re.findall(r"\$(\w+) = \$(\w+)", constraints):
        is_tied = all(name in inputs or name in outputs for name in pair) and not all(name in roles for name in pair)
        if is_tied and "old" not in pair:
            roles |= {name: "rw" for name in pair if name in roles}
    has_accumulator = "src2" in inputs and "src2" not in roles and is_register(inputs["src2"])
    if outputs and (has_accumulator or ("vdst_in" in inputs and not instruction["DPP"])):
        roles[outputs[0]] = "rw"
    for name, operand_type in inputs.items():
        is_narrow = re.search(r"_(INT|FP|BF)16$", operand_type.get("OperandType", "")) or is_narrow_register(
            records, instruction, name
        )
        if is_narrow and roles.get(name) == "r" and not records.has_flag(instruction, "VOP3P"):
            roles[name] = "rl"
    for pattern, role in [(WRITES_LOW_HALF, "wl"), (WRITES_HIGH_HALF, "wh"), (READS_DESTINATION, "rw")]:
        if re.fullmatch(pattern, mnemonic) and visible_names[0] in ("vdst", "sdst", "vdata"):
            roles[visible_names[0]] = role
    if re.fullmatch(WRITES_BOTH_OPERANDS, mnemonic):
        roles = dict.fromkeys(roles, "rw")
    for pattern, role in [(STORES_LOW_HALF, "rl"), (STORES_HIGH_HALF, "rh")]:
        if re.fullmatch(pattern, mnemonic):
            roles |= {name: role for name in ("vdata", "data0") if name in roles}
    return roles


def is_narrow_register(records: Records, instruction: Record, name: str) -> bool:
    """A register-only source has no operand type, so its width is that of the instruction's profile."""
    profile = records.get_pseudo(instruction).get("Pfl")
    if not profile or not re.fullmatch(r"src[012]", name):
        return False
    return records[profile][f"Src{name[3]}VT"]["def"] in ("i16", "f16", "bf16")
