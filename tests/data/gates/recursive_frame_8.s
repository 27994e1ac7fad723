	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.p2align	2                               ; -- Begin function _Z5largePfi
	.type	_Z5largePfi,@function
_Z5largePfi:                            ; @_Z5largePfi
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	flat_load_dword v3, v[0:1]
	s_mov_b64 s[0:1], src_private_base
	s_mov_b32 s0, s32
	v_lshl_add_u32 v0, v2, 2, s0
	v_mov_b32_e32 v1, s1
	v_add_u32_e32 v2, 4, v0
	s_waitcnt vmcnt(0) lgkmcnt(0)
	flat_store_dword v[0:1], v3 sc0 sc1
	s_waitcnt vmcnt(0)
	v_mov_b32_e32 v3, s1
	flat_load_dword v0, v[2:3] sc0 sc1
	s_waitcnt vmcnt(0) lgkmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	_Z5largePfi, .Lfunc_end0-_Z5largePfi
                                        ; -- End function
	.set .L_Z5largePfi.num_vgpr, 4
	.set .L_Z5largePfi.num_agpr, 0
	.set .L_Z5largePfi.numbered_sgpr, 33
	.set .L_Z5largePfi.num_named_barrier, 0
	.set .L_Z5largePfi.private_seg_size, 2016
	.set .L_Z5largePfi.uses_vcc, 0
	.set .L_Z5largePfi.uses_flat_scratch, 0
	.set .L_Z5largePfi.has_dyn_sized_stack, 0
	.set .L_Z5largePfi.has_recursion, 0
	.set .L_Z5largePfi.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Function info:
; codeLenInByte = 72
; TotalNumSgprs: 39
; NumVgprs: 4
; NumAgprs: 0
; TotalNumVgprs: 4
; ScratchSize: 2016
; MemoryBound: 0
	.text
	.p2align	2                               ; -- Begin function _Z7recursePfi
	.type	_Z7recursePfi,@function
_Z7recursePfi:                          ; @_Z7recursePfi
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 s0, s33
	s_mov_b32 s33, s32
	s_or_saveexec_b64 s[2:3], -1
	scratch_store_dword off, v42, s33 offset:48 ; 4-byte Folded Spill
	s_mov_b64 exec, s[2:3]
	flat_load_dword v3, v[0:1]
	s_add_i32 s32, s32, 64
	v_writelane_b32 v42, s0, 4
	s_mov_b64 s[0:1], src_private_base
	s_add_i32 s2, s33, 16
	v_writelane_b32 v42, s30, 0
	s_mov_b32 s0, s2
	v_writelane_b32 v42, s31, 1
	v_lshl_add_u32 v4, v2, 2, s0
	v_mov_b32_e32 v5, s1
	scratch_store_dword off, v40, s33 offset:4 ; 4-byte Folded Spill
	scratch_store_dword off, v41, s33       ; 4-byte Folded Spill
	v_writelane_b32 v42, s34, 2
	v_cmp_lt_i32_e32 vcc, 1, v2
	v_writelane_b32 v42, s35, 3
	s_waitcnt vmcnt(0) lgkmcnt(0)
	flat_store_dword v[4:5], v3 sc0 sc1
	s_waitcnt vmcnt(0)
	v_mov_b32_e32 v3, 1.0
	s_and_saveexec_b64 s[34:35], vcc
	s_cbranch_execz .LBB1_2
; %bb.1:
	s_mov_b64 s[0:1], src_private_base
	v_mov_b32_e32 v41, s1
	v_add_u32_e32 v2, -1, v2
	s_getpc_b64 s[0:1]
	s_add_u32 s0, s0, _Z7recursePfi@rel32@lo+4
	s_addc_u32 s1, s1, _Z7recursePfi@rel32@hi+12
	v_add_u32_e32 v40, 4, v4
	s_swappc_b64 s[30:31], s[0:1]
	flat_load_dword v1, v[40:41] sc0 sc1
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_mul_f32_e32 v3, v0, v1
.LBB1_2:
	s_or_b64 exec, exec, s[34:35]
	scratch_load_dword v41, off, s33        ; 4-byte Folded Reload
	scratch_load_dword v40, off, s33 offset:4 ; 4-byte Folded Reload
	v_mov_b32_e32 v0, v3
	v_readlane_b32 s35, v42, 3
	v_readlane_b32 s34, v42, 2
	v_readlane_b32 s31, v42, 1
	v_readlane_b32 s30, v42, 0
	s_mov_b32 s32, s33
	v_readlane_b32 s0, v42, 4
	s_or_saveexec_b64 s[2:3], -1
	scratch_load_dword v42, off, s33 offset:48 ; 4-byte Folded Reload
	s_mov_b64 exec, s[2:3]
	s_mov_b32 s33, s0
	s_waitcnt vmcnt(0) lgkmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	_Z7recursePfi, .Lfunc_end1-_Z7recursePfi
                                        ; -- End function
	.set .L_Z7recursePfi.num_vgpr, 43
	.set .L_Z7recursePfi.num_agpr, 0
	.set .L_Z7recursePfi.numbered_sgpr, 36
	.set .L_Z7recursePfi.num_named_barrier, 0
	.set .L_Z7recursePfi.private_seg_size, 64
	.set .L_Z7recursePfi.uses_vcc, 1
	.set .L_Z7recursePfi.uses_flat_scratch, 0
	.set .L_Z7recursePfi.has_dyn_sized_stack, 0
	.set .L_Z7recursePfi.has_recursion, 1
	.set .L_Z7recursePfi.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Function info:
; codeLenInByte = 304
; TotalNumSgprs: 42
; NumVgprs: 43
; NumAgprs: 0
; TotalNumVgprs: 43
; ScratchSize: 64
; MemoryBound: 0
	.text
	.protected	_Z7siblingPfi           ; -- Begin function _Z7siblingPfi
	.globl	_Z7siblingPfi
	.p2align	8
	.type	_Z7siblingPfi,@function
_Z7siblingPfi:                          ; @_Z7siblingPfi
; %bb.0:
	s_load_dwordx2 s[36:37], s[0:1], 0x0
	s_load_dword s2, s[0:1], 0x8
	s_getpc_b64 s[0:1]
	s_add_u32 s0, s0, _Z5largePfi@rel32@lo+4
	s_addc_u32 s1, s1, _Z5largePfi@rel32@hi+12
	s_mov_b32 s32, 0
	v_mov_b32_e32 v41, 0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s36
	v_mov_b32_e32 v1, s37
	v_mov_b32_e32 v2, s2
	s_swappc_b64 s[30:31], s[0:1]
	v_mov_b32_e32 v40, v0
	s_getpc_b64 s[0:1]
	s_add_u32 s0, s0, _Z7recursePfi@rel32@lo+4
	s_addc_u32 s1, s1, _Z7recursePfi@rel32@hi+12
	v_mov_b32_e32 v0, s36
	v_mov_b32_e32 v1, s37
	v_mov_b32_e32 v2, s2
	s_swappc_b64 s[30:31], s[0:1]
	v_add_f32_e32 v0, v40, v0
	global_store_dword v41, v0, s[36:37]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _Z7siblingPfi
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 2016
		.amdhsa_kernarg_size 12
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 1
		.amdhsa_enable_private_segment 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 43
		.amdhsa_next_free_sgpr 38
		.amdhsa_accum_offset 44
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end2:
	.size	_Z7siblingPfi, .Lfunc_end2-_Z7siblingPfi
                                        ; -- End function
	.set _Z7siblingPfi.num_vgpr, max(42, .L_Z5largePfi.num_vgpr, .L_Z7recursePfi.num_vgpr)
	.set _Z7siblingPfi.num_agpr, max(0, .L_Z5largePfi.num_agpr, .L_Z7recursePfi.num_agpr)
	.set _Z7siblingPfi.numbered_sgpr, max(38, .L_Z5largePfi.numbered_sgpr, .L_Z7recursePfi.numbered_sgpr)
	.set _Z7siblingPfi.num_named_barrier, max(0, .L_Z5largePfi.num_named_barrier, .L_Z7recursePfi.num_named_barrier)
	.set _Z7siblingPfi.private_seg_size, 0+max(.L_Z5largePfi.private_seg_size, .L_Z7recursePfi.private_seg_size)
	.set _Z7siblingPfi.uses_vcc, or(1, .L_Z5largePfi.uses_vcc, .L_Z7recursePfi.uses_vcc)
	.set _Z7siblingPfi.uses_flat_scratch, or(0, .L_Z5largePfi.uses_flat_scratch, .L_Z7recursePfi.uses_flat_scratch)
	.set _Z7siblingPfi.has_dyn_sized_stack, or(0, .L_Z5largePfi.has_dyn_sized_stack, .L_Z7recursePfi.has_dyn_sized_stack)
	.set _Z7siblingPfi.has_recursion, or(1, .L_Z5largePfi.has_recursion, .L_Z7recursePfi.has_recursion)
	.set _Z7siblingPfi.has_indirect_call, or(0, .L_Z5largePfi.has_indirect_call, .L_Z7recursePfi.has_indirect_call)
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 120
; TotalNumSgprs: 44
; NumVgprs: 43
; NumAgprs: 0
; TotalNumVgprs: 43
; ScratchSize: 2016
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 5
; VGPRBlocks: 5
; NumSGPRsForWavesPerEU: 44
; NumVGPRsForWavesPerEU: 43
; AccumOffset: 44
; Occupancy: 8
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 10
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.p2align	2                               ; -- Begin function _Z5innerPfi
	.type	_Z5innerPfi,@function
_Z5innerPfi:                            ; @_Z5innerPfi
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 s0, s33
	s_mov_b32 s33, s32
	s_or_saveexec_b64 s[2:3], -1
	scratch_store_dword off, v42, s33 offset:48 ; 4-byte Folded Spill
	s_mov_b64 exec, s[2:3]
	flat_load_dword v3, v[0:1]
	s_add_i32 s32, s32, 64
	v_writelane_b32 v42, s0, 4
	s_mov_b64 s[0:1], src_private_base
	s_add_i32 s2, s33, 16
	v_writelane_b32 v42, s30, 0
	s_mov_b32 s0, s2
	v_writelane_b32 v42, s31, 1
	v_lshl_add_u32 v4, v2, 2, s0
	v_mov_b32_e32 v5, s1
	scratch_store_dword off, v40, s33 offset:4 ; 4-byte Folded Spill
	scratch_store_dword off, v41, s33       ; 4-byte Folded Spill
	v_writelane_b32 v42, s34, 2
	v_cmp_lt_u32_e32 vcc, 1, v2
	v_writelane_b32 v42, s35, 3
	s_waitcnt vmcnt(0) lgkmcnt(0)
	flat_store_dword v[4:5], v3 sc0 sc1
	s_waitcnt vmcnt(0)
	v_mov_b32_e32 v3, 1.0
	s_and_saveexec_b64 s[34:35], vcc
	s_cbranch_execz .LBB3_2
; %bb.1:
	s_mov_b64 s[0:1], src_private_base
	v_mov_b32_e32 v41, s1
	v_add_u32_e32 v2, -1, v2
	s_getpc_b64 s[0:1]
	s_add_u32 s0, s0, _Z5outerPfi@rel32@lo+4
	s_addc_u32 s1, s1, _Z5outerPfi@rel32@hi+12
	v_add_u32_e32 v40, 4, v4
	s_swappc_b64 s[30:31], s[0:1]
	flat_load_dword v1, v[40:41] sc0 sc1
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_mul_f32_e32 v3, v0, v1
.LBB3_2:
	s_or_b64 exec, exec, s[34:35]
	scratch_load_dword v41, off, s33        ; 4-byte Folded Reload
	scratch_load_dword v40, off, s33 offset:4 ; 4-byte Folded Reload
	v_mov_b32_e32 v0, v3
	v_readlane_b32 s35, v42, 3
	v_readlane_b32 s34, v42, 2
	v_readlane_b32 s31, v42, 1
	v_readlane_b32 s30, v42, 0
	s_mov_b32 s32, s33
	v_readlane_b32 s0, v42, 4
	s_or_saveexec_b64 s[2:3], -1
	scratch_load_dword v42, off, s33 offset:48 ; 4-byte Folded Reload
	s_mov_b64 exec, s[2:3]
	s_mov_b32 s33, s0
	s_waitcnt vmcnt(0) lgkmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end3:
	.size	_Z5innerPfi, .Lfunc_end3-_Z5innerPfi
                                        ; -- End function
	.set .L_Z5innerPfi.num_vgpr, max(43, .L_Z5outerPfi.num_vgpr)
	.set .L_Z5innerPfi.num_agpr, max(0, .L_Z5outerPfi.num_agpr)
	.set .L_Z5innerPfi.numbered_sgpr, max(36, .L_Z5outerPfi.numbered_sgpr)
	.set .L_Z5innerPfi.num_named_barrier, max(0, .L_Z5outerPfi.num_named_barrier)
	.set .L_Z5innerPfi.private_seg_size, 64+max(.L_Z5outerPfi.private_seg_size)
	.set .L_Z5innerPfi.uses_vcc, or(1, .L_Z5outerPfi.uses_vcc)
	.set .L_Z5innerPfi.uses_flat_scratch, or(0, .L_Z5outerPfi.uses_flat_scratch)
	.set .L_Z5innerPfi.has_dyn_sized_stack, or(0, .L_Z5outerPfi.has_dyn_sized_stack)
	.set .L_Z5innerPfi.has_recursion, or(1, .L_Z5outerPfi.has_recursion)
	.set .L_Z5innerPfi.has_indirect_call, or(0, .L_Z5outerPfi.has_indirect_call)
	.section	.AMDGPU.csdata,"",@progbits
; Function info:
; codeLenInByte = 304
; TotalNumSgprs: .L_Z5innerPfi.numbered_sgpr+extrasgprs(.L_Z5innerPfi.uses_vcc, .L_Z5innerPfi.uses_flat_scratch, 1)
; NumVgprs: max(43, .L_Z5outerPfi.num_vgpr)
; NumAgprs: max(0, .L_Z5outerPfi.num_agpr)
; TotalNumVgprs: totalnumvgprs(.L_Z5innerPfi.num_agpr, .L_Z5innerPfi.num_vgpr)
; ScratchSize: 64+max(.L_Z5outerPfi.private_seg_size)
; MemoryBound: 0
	.text
	.p2align	2                               ; -- Begin function _Z5outerPfi
	.type	_Z5outerPfi,@function
_Z5outerPfi:                            ; @_Z5outerPfi
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 s0, s33
	s_mov_b32 s33, s32
	s_or_saveexec_b64 s[2:3], -1
	scratch_store_dword off, v43, s33 offset:2016 ; 4-byte Folded Spill
	s_mov_b64 exec, s[2:3]
	flat_load_dword v3, v[0:1]
	v_writelane_b32 v43, s0, 6
	s_addk_i32 s32, 0x7f0
	v_writelane_b32 v43, s30, 0
	v_writelane_b32 v43, s31, 1
	s_mov_b64 s[0:1], src_private_base
	s_add_i32 s2, s33, 16
	v_writelane_b32 v43, s34, 2
	s_mov_b32 s0, s2
	v_writelane_b32 v43, s35, 3
	v_lshl_add_u32 v4, v2, 2, s0
	v_mov_b32_e32 v5, s1
	scratch_store_dword off, v40, s33 offset:8 ; 4-byte Folded Spill
	scratch_store_dword off, v41, s33 offset:4 ; 4-byte Folded Spill
	scratch_store_dword off, v42, s33       ; 4-byte Folded Spill
	v_writelane_b32 v43, s36, 4
	v_cmp_lt_i32_e32 vcc, 1, v2
	v_writelane_b32 v43, s37, 5
	s_waitcnt vmcnt(0) lgkmcnt(0)
	flat_store_dword v[4:5], v3 sc0 sc1
	s_waitcnt vmcnt(0)
	v_mov_b32_e32 v3, 1.0
	s_and_saveexec_b64 s[36:37], vcc
	s_cbranch_execz .LBB4_2
; %bb.1:
	s_mov_b64 s[0:1], src_private_base
	v_mov_b32_e32 v41, s1
	v_add_u32_e32 v2, -1, v2
	s_getpc_b64 s[0:1]
	s_add_u32 s0, s0, _Z5innerPfi@rel32@lo+4
	s_addc_u32 s1, s1, _Z5innerPfi@rel32@hi+12
	v_add_u32_e32 v40, 4, v4
	s_swappc_b64 s[30:31], s[0:1]
	flat_load_dword v1, v[40:41] sc0 sc1
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_mul_f32_e32 v3, v0, v1
.LBB4_2:
	s_or_b64 exec, exec, s[36:37]
	scratch_load_dword v42, off, s33        ; 4-byte Folded Reload
	scratch_load_dword v41, off, s33 offset:4 ; 4-byte Folded Reload
	scratch_load_dword v40, off, s33 offset:8 ; 4-byte Folded Reload
	v_mov_b32_e32 v0, v3
	v_readlane_b32 s37, v43, 5
	v_readlane_b32 s36, v43, 4
	v_readlane_b32 s35, v43, 3
	v_readlane_b32 s34, v43, 2
	v_readlane_b32 s31, v43, 1
	v_readlane_b32 s30, v43, 0
	s_mov_b32 s32, s33
	v_readlane_b32 s0, v43, 6
	s_or_saveexec_b64 s[2:3], -1
	scratch_load_dword v43, off, s33 offset:2016 ; 4-byte Folded Reload
	s_mov_b64 exec, s[2:3]
	s_mov_b32 s33, s0
	s_waitcnt vmcnt(0) lgkmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end4:
	.size	_Z5outerPfi, .Lfunc_end4-_Z5outerPfi
                                        ; -- End function
	.set .L_Z5outerPfi.num_vgpr, max(44, 43)
	.set .L_Z5outerPfi.num_agpr, max(0, 0)
	.set .L_Z5outerPfi.numbered_sgpr, max(38, 36)
	.set .L_Z5outerPfi.num_named_barrier, max(0, amdgpu.max_num_named_barrier)
	.set .L_Z5outerPfi.private_seg_size, 2032
	.set .L_Z5outerPfi.uses_vcc, 1
	.set .L_Z5outerPfi.uses_flat_scratch, 0
	.set .L_Z5outerPfi.has_dyn_sized_stack, 0
	.set .L_Z5outerPfi.has_recursion, 1
	.set .L_Z5outerPfi.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Function info:
; codeLenInByte = 352
; TotalNumSgprs: 44
; NumVgprs: 44
; NumAgprs: 0
; TotalNumVgprs: 44
; ScratchSize: 2032
; MemoryBound: 0
	.text
	.protected	_Z6mutualPfi            ; -- Begin function _Z6mutualPfi
	.globl	_Z6mutualPfi
	.p2align	8
	.type	_Z6mutualPfi,@function
_Z6mutualPfi:                           ; @_Z6mutualPfi
; %bb.0:
	s_load_dwordx2 s[38:39], s[0:1], 0x0
	s_load_dword s2, s[0:1], 0x8
	s_getpc_b64 s[0:1]
	s_add_u32 s0, s0, _Z5outerPfi@rel32@lo+4
	s_addc_u32 s1, s1, _Z5outerPfi@rel32@hi+12
	s_mov_b32 s32, 0
	v_mov_b32_e32 v40, 0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s38
	v_mov_b32_e32 v1, s39
	v_mov_b32_e32 v2, s2
	s_swappc_b64 s[30:31], s[0:1]
	global_store_dword v40, v0, s[38:39]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _Z6mutualPfi
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 2032
		.amdhsa_kernarg_size 12
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 1
		.amdhsa_enable_private_segment 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 44
		.amdhsa_next_free_sgpr 40
		.amdhsa_accum_offset 44
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end5:
	.size	_Z6mutualPfi, .Lfunc_end5-_Z6mutualPfi
                                        ; -- End function
	.set _Z6mutualPfi.num_vgpr, max(41, .L_Z5outerPfi.num_vgpr)
	.set _Z6mutualPfi.num_agpr, max(0, .L_Z5outerPfi.num_agpr)
	.set _Z6mutualPfi.numbered_sgpr, max(40, .L_Z5outerPfi.numbered_sgpr)
	.set _Z6mutualPfi.num_named_barrier, max(0, .L_Z5outerPfi.num_named_barrier)
	.set _Z6mutualPfi.private_seg_size, 0+max(.L_Z5outerPfi.private_seg_size)
	.set _Z6mutualPfi.uses_vcc, or(1, .L_Z5outerPfi.uses_vcc)
	.set _Z6mutualPfi.uses_flat_scratch, or(0, .L_Z5outerPfi.uses_flat_scratch)
	.set _Z6mutualPfi.has_dyn_sized_stack, or(0, .L_Z5outerPfi.has_dyn_sized_stack)
	.set _Z6mutualPfi.has_recursion, or(1, .L_Z5outerPfi.has_recursion)
	.set _Z6mutualPfi.has_indirect_call, or(0, .L_Z5outerPfi.has_indirect_call)
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 76
; TotalNumSgprs: 46
; NumVgprs: 44
; NumAgprs: 0
; TotalNumVgprs: 44
; ScratchSize: 2032
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 5
; VGPRBlocks: 5
; NumSGPRsForWavesPerEU: 46
; NumVGPRsForWavesPerEU: 44
; AccumOffset: 44
; Occupancy: 8
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 10
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.protected	_Z9unchangedPfi         ; -- Begin function _Z9unchangedPfi
	.globl	_Z9unchangedPfi
	.p2align	8
	.type	_Z9unchangedPfi,@function
_Z9unchangedPfi:                        ; @_Z9unchangedPfi
; %bb.0:
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dword s4, s[0:1], 0x8
	s_getpc_b64 s[0:1]
	s_add_u32 s0, s0, _Z5largePfi@rel32@lo+4
	s_addc_u32 s1, s1, _Z5largePfi@rel32@hi+12
	s_mov_b32 s32, 0
	v_mov_b32_e32 v4, 0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s2
	v_mov_b32_e32 v1, s3
	v_mov_b32_e32 v2, s4
	s_swappc_b64 s[30:31], s[0:1]
	global_store_dword v4, v0, s[2:3]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _Z9unchangedPfi
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 2016
		.amdhsa_kernarg_size 12
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 5
		.amdhsa_next_free_sgpr 33
		.amdhsa_accum_offset 8
		.amdhsa_reserve_vcc 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end6:
	.size	_Z9unchangedPfi, .Lfunc_end6-_Z9unchangedPfi
                                        ; -- End function
	.set _Z9unchangedPfi.num_vgpr, max(5, .L_Z5largePfi.num_vgpr)
	.set _Z9unchangedPfi.num_agpr, max(0, .L_Z5largePfi.num_agpr)
	.set _Z9unchangedPfi.numbered_sgpr, max(33, .L_Z5largePfi.numbered_sgpr)
	.set _Z9unchangedPfi.num_named_barrier, max(0, .L_Z5largePfi.num_named_barrier)
	.set _Z9unchangedPfi.private_seg_size, 0+max(.L_Z5largePfi.private_seg_size)
	.set _Z9unchangedPfi.uses_vcc, or(0, .L_Z5largePfi.uses_vcc)
	.set _Z9unchangedPfi.uses_flat_scratch, or(0, .L_Z5largePfi.uses_flat_scratch)
	.set _Z9unchangedPfi.has_dyn_sized_stack, or(0, .L_Z5largePfi.has_dyn_sized_stack)
	.set _Z9unchangedPfi.has_recursion, or(0, .L_Z5largePfi.has_recursion)
	.set _Z9unchangedPfi.has_indirect_call, or(0, .L_Z5largePfi.has_indirect_call)
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 76
; TotalNumSgprs: 39
; NumVgprs: 5
; NumAgprs: 0
; TotalNumVgprs: 5
; ScratchSize: 2016
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 4
; VGPRBlocks: 0
; NumSGPRsForWavesPerEU: 39
; NumVGPRsForWavesPerEU: 5
; AccumOffset: 8
; Occupancy: 8
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 1
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 44
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 38
	.set amdgpu.max_num_named_barrier, 0
	.text
	.type	__hip_cuid_55045efa297ab528,@object ; @__hip_cuid_55045efa297ab528
	.section	.bss,"aw",@nobits
	.globl	__hip_cuid_55045efa297ab528
__hip_cuid_55045efa297ab528:
	.byte	0                               ; 0x0
	.size	__hip_cuid_55045efa297ab528, 1

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.addrsig_sym __hip_cuid_55045efa297ab528
	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .offset:         8
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 12
    .max_flat_workgroup_size: 1024
    .name:           _Z7siblingPfi
    .private_segment_fixed_size: 2016
    .sgpr_count:     44
    .sgpr_spill_count: 0
    .symbol:         _Z7siblingPfi.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: true
    .vgpr_count:     43
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .offset:         8
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 12
    .max_flat_workgroup_size: 1024
    .name:           _Z6mutualPfi
    .private_segment_fixed_size: 2032
    .sgpr_count:     46
    .sgpr_spill_count: 0
    .symbol:         _Z6mutualPfi.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: true
    .vgpr_count:     44
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .offset:         8
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 12
    .max_flat_workgroup_size: 1024
    .name:           _Z9unchangedPfi
    .private_segment_fixed_size: 2016
    .sgpr_count:     39
    .sgpr_spill_count: 0
    .symbol:         _Z9unchangedPfi.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     5
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
