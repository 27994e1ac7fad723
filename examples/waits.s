; A kernel with three bugs that the assembler accepts. See docs/lint.md.
.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
.set stride, 2048

.macro load_row index
  buffer_load_dword v[1+\index], v0, s[0:3], 0 offen offset:\index*stride
.endm

.text
.globl rows
.p2align 8
.type rows,@function
rows:
  load_row 1
  load_row 2
  s_waitcnt vmcnt(1)
  v_mfma_f32_16x16x4f32 v[4:7], v2, v3, 0
  buffer_store_dword v4, v0, s[0:3], 0 offen
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel rows
  .amdhsa_user_sgpr_private_segment_buffer 1
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 8
.end_amdhsa_kernel
