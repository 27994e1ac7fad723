"""Seeded LLVM IR modules whose assembly exercises every resource expression."""

import random

AGPR_GPUS = {"gfx908", "gfx90a", "gfx942", "gfx950"}


def generate_clobbers(rng: random.Random, mcpu: str, vgprs: int, sgprs: int = 90) -> str:
    used = [f"~{{v{rng.randrange(vgprs)}}}", f"~{{s{rng.randrange(36, sgprs)}}}"]
    if mcpu in AGPR_GPUS and rng.random() < 0.4:
        used.append(f"~{{a{rng.randrange(vgprs // 2)}}}")
    if rng.random() < 0.3:
        used.append("~{vcc}")
    return f'  call void asm sideeffect "", "{",".join(used)}"()\n'


def generate_module(rng: random.Random, mcpu: str, functions: int = 8, kernels: int = 6, recursion: bool = True) -> str:
    """Returns IR for kernels over a call graph with recursion, external and indirect calls, stack and LDS."""
    names = [
        rng.choice([f"helper{i}", f"_ZN4math5step{i % 10}ILi{i}EEEvv", f'"mod::step {i}"']) for i in range(functions)
    ]
    parts = ["declare void @external()\n"]

    def generate_body(callees: list[str], vgprs: int, extra: str = "") -> str:
        text = generate_clobbers(rng, mcpu, vgprs) + extra
        if rng.random() < 0.4:
            text += f"  %slot = alloca i32, i32 {rng.randrange(1, 60)}, align 4, addrspace(5)\n"
            text += "  store volatile i32 1, ptr addrspace(5) %slot\n"
        return text + "".join(f"  call void {callee}()\n" for callee in callees) + "  ret void\n}\n"

    for index, name in enumerate(names):
        candidates = names[index + 1 : index + 12]
        callees = [f"@{n}" for n in rng.sample(candidates, min(len(candidates), rng.choice([0, 0, 1, 2])))]
        if rng.random() < 0.12 and recursion:
            callees.append("@" + rng.choice(names[max(0, index - 3) : index + 1]))
        if rng.random() < 0.06:
            callees.append("@external")
        parts.append(f"define void @{name}() noinline {{\n" + generate_body(callees, rng.choice([24, 40, 64])))
    for index in range(kernels):
        callees = [f"@{n}" for n in rng.sample(names, min(functions, rng.choice([0, 1, 1, 2])))]
        callees += rng.choices([[], ["@external"], ["%callback"]], [3, 1, 1])[0]
        size, extra = rng.choice([64, 128, 256, 256, 512, 1024]), ""
        attributes = f'"amdgpu-flat-work-group-size"="{rng.choice([1, size])},{size}"'
        if rng.random() < 0.15 and size <= 256:
            attributes += f' "amdgpu-waves-per-eu"="1,{rng.randrange(2, 8)}"'
        if rng.random() < 0.4:
            kind = f"[{rng.choice([256, 4096, 6552, 6556, 13112, 20000, 32768])} x i8]"
            parts.append(f"@lds{index} = internal addrspace(3) global {kind} undef, align 4\n")
            extra = f"  %lds = getelementptr {kind}, ptr addrspace(3) @lds{index}, i32 0, i32 0\n"
            extra += "  store volatile i8 1, ptr addrspace(3) %lds\n"
        name = rng.choice([f"kernel{index}", f"_Z4gemmILi{index}ELi64EEvPf"])
        parts.append(f"define amdgpu_kernel void @{name}(ptr %callback) {attributes} {{\n")
        parts.append(generate_body(callees, 64 if size > 256 else rng.choice([32, 100, 200]), extra))
    return "".join(parts)
