; llvm-mc-22 -triple amdgcn-amd-amdhsa -mcpu gfx90a -filetype obj --defsym IN_LOOP=0 and ld.lld-22 -shared give copy_0.hsaco.
; IN_LOOP=1 gives copy_1.hsaco.
.globl k
.protected k
.p2align 8
.type k,@function
k:
.if IN_LOOP
again:
.endif
  v_accvgpr_read_b32 v0, a0
.if !IN_LOOP
again:
.endif
  s_cbranch_scc1 again
  s_endpgm
.size k, .-k
.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 4
.end_amdhsa_kernel
