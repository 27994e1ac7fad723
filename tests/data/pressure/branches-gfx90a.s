	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.text
	.protected	branches                ; -- Begin function branches
	.globl	branches
	.p2align	8
	.type	branches,@function
branches:                               ; @branches
; %bb.0:
	s_load_dwordx4 s[8:11], s[4:5], 0x0
	s_load_dwordx2 s[6:7], s[4:5], 0x10
	v_lshlrev_b32_e32 v1, 3, v0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v9, 0
	s_waitcnt lgkmcnt(0)
	global_load_dwordx2 v[2:3], v1, s[8:9]
	v_mov_b32_e32 v5, s9
	v_add_co_u32_e32 v4, vcc, s8, v1
	v_addc_co_u32_e32 v5, vcc, 0, v5, vcc
	s_cmp_lt_i32 s7, 1
	v_mov_b32_e32 v8, 0
	s_cbranch_scc1 .LBB0_20
; %bb.1:
	v_and_b32_e32 v6, 4, v0
	v_cmp_ne_u32_e32 vcc, 0, v6
	v_lshlrev_b32_e32 v6, 2, v0
	v_add_co_u32_e64 v10, s[0:1], s10, v6
	v_add_u32_e32 v6, 3, v0
	v_mov_b32_e32 v8, s11
	v_and_b32_e32 v6, 0xff, v6
	s_mov_b32 s13, 0
	v_mul_lo_u32 v1, s7, v0
	v_addc_co_u32_e64 v11, s[0:1], 0, v8, s[0:1]
	v_lshl_add_u32 v14, v0, 3, s6
	v_lshl_add_u32 v15, v6, 3, s6
	s_mov_b64 s[4:5], 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v16, s9
	s_mov_b32 s6, 0x41100000
	s_mov_b32 s12, s13
	s_branch .LBB0_4
.LBB0_2:                                ;   in Loop: Header=BB0_4 Depth=1
	s_or_b64 exec, exec, s[0:1]
	v_readfirstlane_b32 s0, v17
	v_add_u32_e32 v6, s0, v6
	v_cvt_f32_i32_e32 v6, v6
	v_add_f32_e32 v9, v9, v6
.LBB0_3:                                ; %Flow
                                        ;   in Loop: Header=BB0_4 Depth=1
	s_or_b64 exec, exec, s[2:3]
	s_add_i32 s12, s12, 1
	s_cmp_eq_u32 s12, s7
	v_cmp_lt_f32_e64 s[2:3], s6, v9
	s_cselect_b64 s[14:15], -1, 0
	s_or_b64 s[2:3], s[2:3], s[14:15]
	v_cmp_lt_f32_e64 s[0:1], v13, v3
	s_and_b64 s[2:3], exec, s[2:3]
	v_cndmask_b32_e64 v3, v3, v13, s[0:1]
	s_or_b64 s[4:5], s[2:3], s[4:5]
	v_cndmask_b32_e64 v2, v2, v12, s[0:1]
	s_andn2_b64 exec, exec, s[4:5]
	s_cbranch_execz .LBB0_19
.LBB0_4:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB0_11 Depth 2
                                        ;     Child Loop BB0_16 Depth 2
	v_add_u32_e32 v6, s12, v1
	v_lshlrev_b64 v[12:13], 3, v[6:7]
	v_add_co_u32_e64 v12, s[0:1], s8, v12
	v_addc_co_u32_e64 v13, s[0:1], v16, v13, s[0:1]
	global_load_dwordx2 v[12:13], v[12:13], off
	s_waitcnt vmcnt(0)
	v_cmp_nlt_f32_e64 s[0:1], 0.5, v12
	s_and_saveexec_b64 s[2:3], s[0:1]
	s_xor_b64 s[0:1], exec, s[2:3]
	s_cbranch_execz .LBB0_8
; %bb.5:                                ;   in Loop: Header=BB0_4 Depth=1
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB0_7
; %bb.6:                                ;   in Loop: Header=BB0_4 Depth=1
	s_lshl_b64 s[14:15], s[12:13], 3
	s_add_u32 s14, s8, s14
	s_addc_u32 s15, s9, s15
	global_load_dwordx2 v[12:13], v7, s[14:15]
	v_frexp_mant_f32_e32 v6, v2
	v_rcp_f32_e32 v6, v6
	v_frexp_exp_i32_f32_e32 v17, v2
	s_waitcnt vmcnt(0)
	v_frexp_exp_i32_f32_e32 v18, v12
	v_frexp_mant_f32_e32 v12, v12
	v_frexp_exp_i32_f32_e32 v19, v13
	v_frexp_mant_f32_e32 v13, v13
	v_mul_f32_e32 v12, v12, v6
	v_sub_u32_e32 v18, v18, v17
	v_mul_f32_e32 v6, v13, v6
	v_sub_u32_e32 v13, v19, v17
	v_ldexp_f32 v12, v12, v18
	v_ldexp_f32 v13, v6, v13
.LBB0_7:                                ; %Flow25
                                        ;   in Loop: Header=BB0_4 Depth=1
	s_or_b64 exec, exec, s[2:3]
.LBB0_8:                                ; %Flow28
                                        ;   in Loop: Header=BB0_4 Depth=1
	s_andn2_saveexec_b64 s[2:3], s[0:1]
	s_cbranch_execz .LBB0_14
; %bb.9:                                ;   in Loop: Header=BB0_4 Depth=1
	global_load_dword v6, v[10:11], off
	s_waitcnt vmcnt(0)
	v_cmp_lt_i32_e64 s[0:1], 0, v6
	s_and_saveexec_b64 s[14:15], s[0:1]
	s_cbranch_execz .LBB0_13
; %bb.10:                               ; %.preheader
                                        ;   in Loop: Header=BB0_4 Depth=1
	s_mov_b64 s[16:17], 0
.LBB0_11:                               ;   Parent Loop BB0_4 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	v_add_u32_e32 v6, -1, v6
	v_cmp_eq_u32_e64 s[0:1], 0, v6
	s_or_b64 s[16:17], s[0:1], s[16:17]
	v_pk_fma_f32 v[12:13], v[12:13], v[12:13], v[2:3] op_sel:[0,1,0]
	s_andn2_b64 exec, exec, s[16:17]
	s_cbranch_execnz .LBB0_11
; %bb.12:                               ; %Flow26
                                        ;   in Loop: Header=BB0_4 Depth=1
	s_or_b64 exec, exec, s[16:17]
.LBB0_13:                               ; %Flow27
                                        ;   in Loop: Header=BB0_4 Depth=1
	s_or_b64 exec, exec, s[14:15]
.LBB0_14:                               ;   in Loop: Header=BB0_4 Depth=1
	s_or_b64 exec, exec, s[2:3]
	ds_write_b64 v14, v[12:13]
	s_barrier
	ds_read_b64 v[18:19], v15
	s_waitcnt lgkmcnt(0)
	v_pk_fma_f32 v[8:9], v[12:13], v[18:19], v[8:9] op_sel_hi:[0,1,1]
	v_cmp_gt_f32_e64 s[0:1], 0, v8
	s_and_saveexec_b64 s[2:3], s[0:1]
	s_cbranch_execz .LBB0_3
; %bb.15:                               ;   in Loop: Header=BB0_4 Depth=1
	s_mov_b64 s[0:1], exec
	s_mov_b32 s14, 0
                                        ; implicit-def: $vgpr6
.LBB0_16:                               ; %ComputeLoop
                                        ;   Parent Loop BB0_4 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	s_ff1_i32_b64 s15, s[0:1]
	s_mov_b32 m0, s15
	v_readlane_b32 s16, v0, s15
	v_writelane_b32 v6, s14, m0
	s_add_i32 s14, s14, s16
	s_lshl_b64 s[16:17], 1, s15
	s_andn2_b64 s[0:1], s[0:1], s[16:17]
	s_cbranch_scc1 .LBB0_16
; %bb.17:                               ; %ComputeEnd
                                        ;   in Loop: Header=BB0_4 Depth=1
	v_mbcnt_lo_u32_b32 v17, exec_lo, 0
	v_mbcnt_hi_u32_b32 v17, exec_hi, v17
	v_cmp_eq_u32_e64 s[0:1], 0, v17
                                        ; implicit-def: $vgpr17
	s_and_saveexec_b64 s[16:17], s[0:1]
	s_xor_b64 s[0:1], exec, s[16:17]
	s_cbranch_execz .LBB0_2
; %bb.18:                               ;   in Loop: Header=BB0_4 Depth=1
	s_lshl_b64 s[16:17], s[12:13], 2
	s_add_u32 s16, s10, s16
	s_addc_u32 s17, s11, s17
	v_mov_b32_e32 v17, s14
	buffer_wbl2
	global_atomic_add v17, v7, v17, s[16:17] glc
	s_waitcnt vmcnt(0)
	buffer_invl2
	buffer_wbinvl1_vol
	s_branch .LBB0_2
.LBB0_19:                               ; %Flow29
	s_or_b64 exec, exec, s[4:5]
.LBB0_20:
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[8:9], v[2:3]
	global_store_dwordx2 v[4:5], v[0:1], off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel branches
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 24
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 20
		.amdhsa_next_free_sgpr 18
		.amdhsa_accum_offset 20
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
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
.Lfunc_end0:
	.size	branches, .Lfunc_end0-branches
                                        ; -- End function
	.set branches.num_vgpr, 20
	.set branches.num_agpr, 0
	.set branches.numbered_sgpr, 18
	.set branches.num_named_barrier, 0
	.set branches.private_seg_size, 0
	.set branches.uses_vcc, 1
	.set branches.uses_flat_scratch, 0
	.set branches.has_dyn_sized_stack, 0
	.set branches.has_recursion, 0
	.set branches.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 712
; TotalNumSgprs: 22
; NumVgprs: 20
; NumAgprs: 0
; TotalNumVgprs: 20
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 2
; VGPRBlocks: 2
; NumSGPRsForWavesPerEU: 22
; NumVGPRsForWavesPerEU: 20
; AccumOffset: 20
; Occupancy: 8
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 6
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 4
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.protected	__clang_ocl_kern_imp_branches ; -- Begin function __clang_ocl_kern_imp_branches
	.globl	__clang_ocl_kern_imp_branches
	.p2align	2
	.type	__clang_ocl_kern_imp_branches,@function
__clang_ocl_kern_imp_branches:          ; @__clang_ocl_kern_imp_branches
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v10, 0x3ff, v31
	v_lshlrev_b32_e32 v6, 3, v10
	v_add_co_u32_e32 v6, vcc, v0, v6
	v_addc_co_u32_e32 v7, vcc, 0, v1, vcc
	global_load_dwordx2 v[8:9], v[6:7], off
	v_mov_b32_e32 v13, 0
	s_mov_b32 s13, 0
	v_cmp_lt_i32_e32 vcc, 0, v5
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v14, 0
	s_and_saveexec_b64 s[10:11], vcc
	s_cbranch_execz .LBB1_16
; %bb.1:
	v_and_b32_e32 v12, 4, v10
	v_cmp_ne_u32_e32 vcc, 0, v12
	v_lshlrev_b32_e32 v12, 2, v10
	v_add_co_u32_e64 v16, s[4:5], v2, v12
	v_add_u32_e32 v12, 3, v10
	v_and_b32_e32 v12, 0xff, v12
	v_mul_lo_u32 v11, v5, v10
	v_addc_co_u32_e64 v17, s[4:5], 0, v3, s[4:5]
	v_lshl_add_u32 v20, v10, 3, v4
	v_lshl_add_u32 v4, v12, 3, v4
	s_mov_b64 s[14:15], 0
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v15, 0
	s_mov_b32 s18, 0x41100000
	s_mov_b32 s12, s13
	s_branch .LBB1_3
.LBB1_2:                                ;   in Loop: Header=BB1_3 Depth=1
	s_or_b64 exec, exec, s[6:7]
	s_add_i32 s12, s12, 1
	v_cmp_lt_f32_e64 s[6:7], s18, v15
	v_cmp_eq_u32_e64 s[8:9], s12, v5
	s_or_b64 s[6:7], s[6:7], s[8:9]
	v_cmp_lt_f32_e64 s[4:5], v19, v9
	s_and_b64 s[6:7], exec, s[6:7]
	v_cndmask_b32_e64 v9, v9, v19, s[4:5]
	s_or_b64 s[14:15], s[6:7], s[14:15]
	v_cndmask_b32_e64 v8, v8, v18, s[4:5]
	s_andn2_b64 exec, exec, s[14:15]
	s_cbranch_execz .LBB1_15
.LBB1_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB1_10 Depth 2
	v_add_u32_e32 v12, s12, v11
	v_lshlrev_b64 v[18:19], 3, v[12:13]
	v_add_co_u32_e64 v18, s[4:5], v0, v18
	v_addc_co_u32_e64 v19, s[4:5], v1, v19, s[4:5]
	global_load_dwordx2 v[18:19], v[18:19], off
	s_waitcnt vmcnt(0)
	v_cmp_nlt_f32_e64 s[4:5], 0.5, v18
	s_and_saveexec_b64 s[6:7], s[4:5]
	s_xor_b64 s[6:7], exec, s[6:7]
	s_cbranch_execz .LBB1_7
; %bb.4:                                ;   in Loop: Header=BB1_3 Depth=1
	s_and_saveexec_b64 s[8:9], vcc
	s_cbranch_execz .LBB1_6
; %bb.5:                                ;   in Loop: Header=BB1_3 Depth=1
	s_lshl_b64 s[4:5], s[12:13], 3
	v_mov_b32_e32 v12, s5
	v_add_co_u32_e64 v18, s[4:5], s4, v0
	v_addc_co_u32_e64 v19, s[4:5], v1, v12, s[4:5]
	global_load_dwordx2 v[18:19], v[18:19], off
	v_frexp_mant_f32_e32 v12, v8
	v_rcp_f32_e32 v12, v12
	v_frexp_exp_i32_f32_e32 v21, v8
	s_waitcnt vmcnt(0)
	v_frexp_exp_i32_f32_e32 v22, v18
	v_frexp_mant_f32_e32 v18, v18
	v_frexp_exp_i32_f32_e32 v23, v19
	v_frexp_mant_f32_e32 v19, v19
	v_mul_f32_e32 v18, v18, v12
	v_sub_u32_e32 v22, v22, v21
	v_mul_f32_e32 v12, v19, v12
	v_sub_u32_e32 v19, v23, v21
	v_ldexp_f32 v18, v18, v22
	v_ldexp_f32 v19, v12, v19
.LBB1_6:                                ; %Flow
                                        ;   in Loop: Header=BB1_3 Depth=1
	s_or_b64 exec, exec, s[8:9]
.LBB1_7:                                ; %Flow14
                                        ;   in Loop: Header=BB1_3 Depth=1
	s_andn2_saveexec_b64 s[6:7], s[6:7]
	s_cbranch_execz .LBB1_13
; %bb.8:                                ;   in Loop: Header=BB1_3 Depth=1
	global_load_dword v12, v[16:17], off
	s_waitcnt vmcnt(0)
	v_cmp_lt_i32_e64 s[4:5], 0, v12
	s_and_saveexec_b64 s[8:9], s[4:5]
	s_cbranch_execz .LBB1_12
; %bb.9:                                ; %.preheader
                                        ;   in Loop: Header=BB1_3 Depth=1
	s_mov_b64 s[16:17], 0
.LBB1_10:                               ;   Parent Loop BB1_3 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	v_add_u32_e32 v12, -1, v12
	v_cmp_eq_u32_e64 s[4:5], 0, v12
	s_or_b64 s[16:17], s[4:5], s[16:17]
	v_pk_fma_f32 v[18:19], v[18:19], v[18:19], v[8:9] op_sel:[0,1,0]
	s_andn2_b64 exec, exec, s[16:17]
	s_cbranch_execnz .LBB1_10
; %bb.11:                               ; %Flow12
                                        ;   in Loop: Header=BB1_3 Depth=1
	s_or_b64 exec, exec, s[16:17]
.LBB1_12:                               ; %Flow13
                                        ;   in Loop: Header=BB1_3 Depth=1
	s_or_b64 exec, exec, s[8:9]
.LBB1_13:                               ;   in Loop: Header=BB1_3 Depth=1
	s_or_b64 exec, exec, s[6:7]
	ds_write_b64 v20, v[18:19]
	s_barrier
	ds_read_b64 v[22:23], v4
	s_waitcnt lgkmcnt(0)
	v_pk_fma_f32 v[14:15], v[18:19], v[22:23], v[14:15] op_sel_hi:[0,1,1]
	v_cmp_gt_f32_e64 s[4:5], 0, v14
	s_and_saveexec_b64 s[6:7], s[4:5]
	s_cbranch_execz .LBB1_2
; %bb.14:                               ;   in Loop: Header=BB1_3 Depth=1
	s_lshl_b64 s[4:5], s[12:13], 2
	v_mov_b32_e32 v12, s5
	v_add_co_u32_e64 v22, s[4:5], s4, v2
	v_addc_co_u32_e64 v23, s[4:5], v3, v12, s[4:5]
	buffer_wbl2
	global_atomic_add v12, v[22:23], v10, off glc
	s_waitcnt vmcnt(0)
	buffer_invl2
	buffer_wbinvl1_vol
	v_cvt_f32_i32_e32 v12, v12
	v_add_f32_e32 v15, v15, v12
	s_branch .LBB1_2
.LBB1_15:                               ; %Flow15
	s_or_b64 exec, exec, s[14:15]
.LBB1_16:                               ; %Flow16
	s_or_b64 exec, exec, s[10:11]
	s_waitcnt vmcnt(0)
	v_pk_add_f32 v[0:1], v[14:15], v[8:9]
	global_store_dwordx2 v[6:7], v[0:1], off
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end1:
	.size	__clang_ocl_kern_imp_branches, .Lfunc_end1-__clang_ocl_kern_imp_branches
                                        ; -- End function
	.set __clang_ocl_kern_imp_branches.num_vgpr, 32
	.set __clang_ocl_kern_imp_branches.num_agpr, 0
	.set __clang_ocl_kern_imp_branches.numbered_sgpr, 32
	.set __clang_ocl_kern_imp_branches.num_named_barrier, 0
	.set __clang_ocl_kern_imp_branches.private_seg_size, 0
	.set __clang_ocl_kern_imp_branches.uses_vcc, 1
	.set __clang_ocl_kern_imp_branches.uses_flat_scratch, 0
	.set __clang_ocl_kern_imp_branches.has_dyn_sized_stack, 0
	.set __clang_ocl_kern_imp_branches.has_recursion, 0
	.set __clang_ocl_kern_imp_branches.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Function info:
; codeLenInByte = 628
; TotalNumSgprs: 36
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
	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .type_name:      'float2*'
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .type_name:      'int*'
        .value_kind:     global_buffer
      - .address_space:  local
        .offset:         16
        .pointee_align:  8
        .size:           4
        .type_name:      'float2*'
        .value_kind:     dynamic_shared_pointer
      - .offset:         20
        .size:           4
        .type_name:      int
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 24
    .language:       OpenCL C
    .language_version:
      - 1
      - 2
    .max_flat_workgroup_size: 256
    .name:           branches
    .private_segment_fixed_size: 0
    .sgpr_count:     22
    .sgpr_spill_count: 0
    .symbol:         branches.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     20
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
