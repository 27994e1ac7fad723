	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.hidden	helper                          ; -- Begin function helper
	.globl	helper
	.p2align	2
	.type	helper,@function
helper:                                 ; @helper
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v3, 0x3ff, v31
	v_lshlrev_b32_e32 v4, 2, v3
	v_mov_b32_e32 v5, 0
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	global_load_dword v4, v[0:1], off
	global_load_dword v5, v[0:1], off offset:1024
	global_load_dword v9, v[0:1], off offset:2048
	global_load_dword v7, v[0:1], off offset:3072
	v_cmp_lt_i32_e32 vcc, 0, v2
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_4
; %bb.1:
	s_mov_b64 s[2:3], 0
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	s_waitcnt vmcnt(2)
	v_mov_b32_e32 v8, v5
	s_waitcnt vmcnt(1)
	v_mov_b32_e32 v6, v9
	v_pk_add_f32 v[4:5], v[4:5], v[8:9]
	v_add_u32_e32 v2, -1, v2
	s_waitcnt vmcnt(0)
	v_pk_mov_b32 v[8:9], v[6:7], v[4:5] op_sel:[1,0]
	v_cmp_eq_u32_e32 vcc, 0, v2
	v_pk_add_f32 v[6:7], v[6:7], v[8:9]
	s_or_b64 s[2:3], vcc, s[2:3]
	v_mov_b32_e32 v9, v6
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .LBB0_2
; %bb.3:
	s_or_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v9, v6
.LBB0_4:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(3)
	global_store_dword v[0:1], v4, off
	s_waitcnt vmcnt(3)
	global_store_dword v[0:1], v5, off offset:1024
	s_waitcnt vmcnt(3)
	global_store_dword v[0:1], v9, off offset:2048
	s_waitcnt vmcnt(3)
	global_store_dword v[0:1], v7, off offset:3072
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	helper, .Lfunc_end0-helper
                                        ; -- End function
	.set helper.num_vgpr, 32
	.set helper.num_agpr, 0
	.set helper.numbered_sgpr, 32
	.set helper.num_named_barrier, 0
	.set helper.private_seg_size, 0
	.set helper.uses_vcc, 1
	.set helper.uses_flat_scratch, 0
	.set helper.has_dyn_sized_stack, 0
	.set helper.has_recursion, 0
	.set helper.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Function info:
; codeLenInByte = 212
; TotalNumSgprs: 38
; NumVgprs: 32
; NumAgprs: 0
; TotalNumVgprs: 32
; ScratchSize: 0
; MemoryBound: 0
	.text
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 32
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 32
	.set amdgpu.max_num_named_barrier, 0
	.text
	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
