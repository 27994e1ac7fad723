define void @again() {
  call void @again()
  call void asm sideeffect "", ""()
  ret void
}
define amdgpu_kernel void @k() {
  call void @again()
  ret void
}
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 400}
