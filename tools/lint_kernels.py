"""Generates LLVM IR whose machine code needs many waits and wait states."""

import random

# The name after `llvm.amdgcn.mfma.`, the source type, the result type, and the GPUs.
CDNA, CDNA2, CDNA3 = "gfx908 gfx90a gfx942 gfx950", "gfx90a gfx942 gfx950", "gfx942 gfx950"
MATRIX_INTRINSICS = [
    ("f32.4x4x1f32", "float", "<4 x float>", CDNA),
    ("f32.16x16x4f32", "float", "<4 x float>", CDNA),
    ("f32.32x32x2f32", "float", "<16 x float>", CDNA),
    ("f32.4x4x4f16", "<4 x half>", "<4 x float>", CDNA),
    ("f32.16x16x16f16", "<4 x half>", "<4 x float>", CDNA),
    ("f32.16x16x4f16", "<4 x half>", "<16 x float>", CDNA),
    ("f32.32x32x8f16", "<4 x half>", "<16 x float>", CDNA),
    ("f64.4x4x4f64", "double", "double", CDNA2),
    ("f64.16x16x4f64", "double", "<4 x double>", CDNA2),
    ("f32.16x16x32.fp8.fp8", "i64", "<4 x float>", CDNA3),
    ("f32.32x32x4.xf32", "<2 x float>", "<16 x float>", "gfx942"),
    ("f32.16x16x32.f16", "<8 x half>", "<4 x float>", "gfx950"),
    ("f32.32x32x16.f16", "<8 x half>", "<16 x float>", "gfx950"),
]
WORD_COUNTS = {"float": 1, "double": 2, "i64": 2, "<2 x float>": 2, "<4 x half>": 2, "<8 x half>": 4}
WORD_COUNTS |= {"<4 x float>": 4, "<4 x double>": 8, "<16 x float>": 16}


class KernelBuilder:
    """Each method emits statements, and returns a new `i32` value."""

    def __init__(self, rng: random.Random, gpu: str) -> None:
        self.rng, self.gpu = rng, gpu
        self.lines: list[str] = []
        self.values = ["%lane"]

    def emit(self, expression: str) -> str:
        self.lines.append(f"%t{len(self.lines)} = {expression}")
        return f"%t{len(self.lines) - 1}"

    def choose_value(self, type_name: str = "i32") -> str:
        count = WORD_COUNTS.get(type_name, 1)
        if count == 1:
            return f"{type_name} {self.emit(f'bitcast i32 {self.rng.choice(self.values[-4:])} to {type_name}')}"
        vector = "zeroinitializer"
        for index in range(count):
            vector = self.emit(f"insertelement <{count} x i32> {vector}, {self.choose_value()}, i32 {index}")
        return f"{type_name} {self.emit(f'bitcast <{count} x i32> {vector} to {type_name}')}"

    def extract_word(self, type_name: str, value: str) -> str:
        count = WORD_COUNTS.get(type_name, 1)
        words = self.emit(f"bitcast {type_name} {value} to <{count} x i32>")
        return self.emit(f"extractelement <{count} x i32> {words}, i32 {self.rng.randrange(count)}")

    def emit_address(self, spaces: list[int]) -> str:
        space = self.rng.choice(spaces)
        index = f"i32 {self.rng.randrange(999)}" if space == 4 else self.choose_value()
        return f"ptr addrspace({space}) " + self.emit(f"getelementptr i128, ptr addrspace({space}) %p{space}, {index}")

    def emit_load(self) -> str:
        type_name = self.rng.choice(["float", "double", "<4 x float>"])
        return self.extract_word(type_name, self.emit(f"load {type_name}, {self.emit_address([0, 1, 1, 3, 3, 4])}"))

    def emit_store(self) -> str:
        value = self.choose_value(self.rng.choice(["float", "<4 x float>"]))
        self.lines.append(f"store {value}, {self.emit_address([0, 1, 1, 3])}")
        return self.emit(f"mul {self.choose_value()}, {self.values[-1]}")

    def emit_atomic(self) -> str:
        return self.emit(f"atomicrmw xchg {self.emit_address([0, 1, 3])}, {self.choose_value()} monotonic")

    def emit_arithmetic(self) -> str:
        operator, type_name = self.rng.choice(
            [("fdiv", "float"), ("fdiv", "<2 x half>"), ("fmul", "double"), ("fadd", "<2 x half>"), ("add", "i64")]
        )
        left, right = self.choose_value(type_name), self.choose_value(type_name).rsplit(" ", 1)[1]
        return self.extract_word(type_name, self.emit(f"{operator} {left}, {right}"))

    def emit_lane_operation(self) -> str:
        value = self.choose_value()
        calls = [
            f"readfirstlane.i32({value})",
            f"readlane.i32({value}, {self.choose_value()})",
            f"update.dpp.i32({value}, {self.choose_value()}, i32 177, i32 15, i32 15, i1 false)",
            f"ds.bpermute({value}, {self.choose_value()})",
        ]
        if self.gpu in CDNA.split():
            calls.append(f"sdot4({value}, {self.choose_value()}, {self.choose_value()}, i1 false)")
        return self.emit(f"call i32 @llvm.amdgcn.{self.rng.choice(calls)}")

    def emit_matrix_chain(self) -> str:
        available = [row for row in MATRIX_INTRINSICS if self.gpu in row[3].split()]
        if not available:
            return self.emit_load()
        result_type = self.rng.choice(available)[2]
        result = self.rng.choice([f"{result_type} zeroinitializer", self.choose_value(result_type)])
        for _ in range(self.rng.randrange(1, 4)):
            name, source_type, _, _ = self.rng.choice([row for row in available if row[2] == result_type])
            sources = f"{self.choose_value(source_type)}, {self.choose_value(source_type)}, {result}"
            call = f"call {result_type} @llvm.amdgcn.mfma.{name}({sources}, i32 0, i32 0, i32 0)"
            result = f"{result_type} {self.emit(call)}"
        if self.rng.random() < 0.3:
            self.lines.append(f"store {result}, {self.emit_address([1, 3])}")
        return self.extract_word(result_type, result.rsplit(" ", 1)[1])

    def emit_block(self) -> None:
        emitters = [self.emit_load] * 3 + [self.emit_matrix_chain, self.emit_lane_operation] * 2
        emitters += [self.emit_store, self.emit_atomic, self.emit_arithmetic]
        for _ in range(self.rng.randrange(2, 7)):
            self.values.append(self.rng.choice(emitters)())


def generate_kernel(rng: random.Random, gpu: str, name: str) -> str:
    """A sequence of loops and conditional blocks, each with a uniform or a divergent condition."""
    builder = KernelBuilder(rng, gpu)
    lines = builder.lines
    lines += ["%lane = call i32 @llvm.amdgcn.workitem.id.x()", "br label %head0"]
    region_count = rng.randrange(1, 4)
    for region in range(region_count):
        lines.append(f"head{region}:")
        builder.emit_block()
        before, is_loop = builder.values[-1], rng.random() < 0.5
        condition = builder.emit(f"icmp ult i32 {rng.choice([before, '%count'])}, {7 + region}")
        lines += [f"br i1 {condition}, label %body{region}, label %tail{region}", f"body{region}:"]
        incoming = f"[{before}, %head{region}], [%next{region}, %body{region}]"
        lines += [f"%carried{region} = phi i32 {incoming}"] if is_loop else []
        outer_values = list(builder.values)
        builder.values += [f"%carried{region}"] * is_loop
        builder.emit_block()
        lines.append(f"%next{region} = add i32 {builder.values[-1]}, 0")
        condition = builder.emit(f"icmp ult {builder.choose_value()}, %count")
        target = f"i1 {condition}, label %body{region}, label" if is_loop else "label"
        lines += [f"br {target} %tail{region}", f"tail{region}:", f"%merged{region} = phi i32 {incoming}"]
        lines.append(f"br label %head{region + 1}")
        builder.values = [*outer_values, f"%merged{region}"]
    lines.append(f"head{region_count}:")
    lines += [f"store {builder.choose_value('<4 x float>')}, ptr addrspace(1) %p1", "ret void"]
    parameters = "".join(f"ptr addrspace({space}) %p{space}, " for space in (0, 1, 3, 4))
    return f"define amdgpu_kernel void @{name}({parameters}i32 %count) {{\n" + "\n".join(lines) + "\n}\n"


def generate_module(rng: random.Random, gpu: str) -> str:
    return "".join(generate_kernel(rng, gpu, f"kernel{index}") for index in range(8))
