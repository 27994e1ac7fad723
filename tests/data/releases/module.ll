; A kernel whose resources are formulas, and one whose resources are numbers.
declare void @external()

define void @helper() {
  call void asm sideeffect "", "~{v23},~{s69}"()
  ret void
}

define amdgpu_kernel void @caller() {
  call void @external()
  ret void
}

define amdgpu_kernel void @leaf() #0 {
  call void asm sideeffect "", "~{s69}"()
  ret void
}

attributes #0 = { "amdgpu-no-implicitarg-ptr" }
