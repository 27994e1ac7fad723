; Sums four rows, with registers named by symbols.
.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
.set offset, 0
.set sum, 4
.set row, 8

.macro add_row
  .irp part, 0, 1, 2, 3
    v_add_f32 v[sum+\part], v[sum+\part], v[row+\part]
  .endr
.endm

.text
.globl rows
.type rows,@function
rows:
  s_load_dwordx2 s[0:1], s[0:1], 0
  v_lshlrev_b32 v[offset], 6, v0
  s_waitcnt lgkmcnt(0)
  global_load_dwordx4 v[sum:sum+3], v[offset], s[0:1]
  .irp next, 16, 32, 48
    global_load_dwordx4 v[row:row+3], v[offset], s[0:1] offset:\next
    s_waitcnt vmcnt(0)
    add_row
  .endr
  global_store_dwordx4 v[offset], v[sum:sum+3], s[0:1]
  s_endpgm

.rodata
.amdhsa_kernel rows
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr 28
  .amdhsa_next_free_sgpr 2
.end_amdhsa_kernel
