	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.type f,@function
f:	v_mov_b32 v40, 0
	s_setpc_b64 s[30:31]
	.set f.num_vgpr, 41
	.type k,@function
k:	s_getpc_b64 s[4:5]
	s_add_u32 s4, s4, f@rel32@lo+4
	s_swappc_b64 s[30:31], s[4:5]
	.amdhsa_kernel k
	.amdhsa_next_free_vgpr k.num_vgpr
	.amdhsa_next_free_sgpr 40
	.amdhsa_accum_offset 44
	.end_amdhsa_kernel
	.set k.num_vgpr, max(8, f.num_vgpr, amdgpu.max_num_vgpr)
	.set amdgpu.max_num_vgpr, 41
; Kernel info:
; NumVgprs: k.num_vgpr
; Occupancy: 8
	.amdgpu_metadata
amdhsa.kernels:
  - .args:
      - .size: 4
        .value_kind: dynamic_shared_pointer
    .max_flat_workgroup_size: 256
    .symbol: k.kd
    .vgpr_spill_count: 1
	.end_amdgpu_metadata
