	.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
	.amdhsa_code_object_version 6
	.text
	.protected	branches                ; -- Begin function branches
	.globl	branches
	.p2align	8
	.type	branches,@function
branches:                               ; @branches
; %bb.0:
	s_clause 0x1
	s_load_b128 s[4:7], s[0:1], 0x0
	s_load_b64 s[2:3], s[0:1], 0x10
	v_lshlrev_b32_e32 v1, 3, v0
	v_mov_b32_e32 v11, 0
	s_waitcnt lgkmcnt(0)
	global_load_b64 v[3:4], v1, s[4:5]
	v_add_co_u32 v1, s0, s4, v1
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v2, null, s5, 0, s0
	s_cmp_lt_i32 s3, 1
	s_cbranch_scc1 .LBB0_20
; %bb.1:
	v_dual_mov_b32 v6, 0 :: v_dual_and_b32 v5, 4, v0
	v_dual_mov_b32 v12, 0 :: v_dual_add_nc_u32 v7, 3, v0
	v_dual_mov_b32 v11, 0 :: v_dual_lshlrev_b32 v8, 2, v0
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_cmp_ne_u32_e32 vcc_lo, 0, v5
	v_and_b32_e32 v5, 0xff, v7
	v_mul_lo_u32 v13, s3, v0
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_co_u32 v7, s0, s6, v8
	v_add_co_ci_u32_e64 v8, null, s7, 0, s0
	v_lshl_add_u32 v14, v0, 3, s2
	v_lshl_add_u32 v15, v5, 3, s2
	s_mov_b32 s9, 0
	s_mov_b32 s2, 0
	s_mov_b32 s8, s9
	s_branch .LBB0_4
.LBB0_2:                                ;   in Loop: Header=BB0_4 Depth=1
	s_or_b32 exec_lo, exec_lo, s0
	v_readfirstlane_b32 s0, v16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v5, s0, v5
	v_cvt_f32_i32_e32 v5, v5
	s_delay_alu instid0(VALU_DEP_1)
	v_add_f32_e32 v11, v11, v5
.LBB0_3:                                ; %Flow
                                        ;   in Loop: Header=BB0_4 Depth=1
	s_or_b32 exec_lo, exec_lo, s1
	s_add_i32 s8, s8, 1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(SALU_CYCLE_1)
	v_cmp_lt_f32_e64 s1, 0x41100000, v11
	v_cmp_lt_f32_e64 s0, v10, v4
	s_cmp_eq_u32 s8, s3
	s_cselect_b32 s10, -1, 0
	s_or_b32 s1, s1, s10
	v_cndmask_b32_e64 v4, v4, v10, s0
	v_cndmask_b32_e64 v3, v3, v9, s0
	s_and_b32 s0, exec_lo, s1
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_or_b32 s2, s0, s2
	s_and_not1_b32 exec_lo, exec_lo, s2
	s_cbranch_execz .LBB0_19
.LBB0_4:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB0_11 Depth 2
                                        ;     Child Loop BB0_16 Depth 2
	v_add_nc_u32_e32 v5, s8, v13
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64 v[9:10], 3, v[5:6]
	v_add_co_u32 v9, s0, s4, v9
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_4) | instid1(SALU_CYCLE_1)
	v_add_co_ci_u32_e64 v10, null, s5, v10, s0
	global_load_b64 v[9:10], v[9:10], off
	s_waitcnt vmcnt(0)
	v_cmp_nlt_f32_e64 s0, 0.5, v9
	s_and_saveexec_b32 s1, s0
	s_xor_b32 s0, exec_lo, s1
	s_cbranch_execz .LBB0_8
; %bb.5:                                ;   in Loop: Header=BB0_4 Depth=1
	s_and_saveexec_b32 s1, vcc_lo
	s_cbranch_execz .LBB0_7
; %bb.6:                                ;   in Loop: Header=BB0_4 Depth=1
	s_lshl_b64 s[10:11], s[8:9], 3
	v_frexp_mant_f32_e32 v5, v3
	s_add_u32 s10, s4, s10
	s_addc_u32 s11, s5, s11
	v_frexp_exp_i32_f32_e32 v16, v3
	global_load_b64 v[9:10], v6, s[10:11]
	v_rcp_f32_e32 v5, v5
	s_waitcnt vmcnt(0)
	v_frexp_mant_f32_e32 v17, v9
	v_frexp_exp_i32_f32_e32 v9, v9
	v_frexp_mant_f32_e32 v18, v10
	v_frexp_exp_i32_f32_e32 v10, v10
	s_waitcnt_depctr depctr_va_vdst(0)
	v_mul_f32_e32 v17, v17, v5
	v_sub_nc_u32_e32 v9, v9, v16
	v_mul_f32_e32 v5, v18, v5
	v_sub_nc_u32_e32 v10, v10, v16
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_ldexp_f32 v9, v17, v9
	v_ldexp_f32 v10, v5, v10
.LBB0_7:                                ; %Flow25
                                        ;   in Loop: Header=BB0_4 Depth=1
	s_or_b32 exec_lo, exec_lo, s1
.LBB0_8:                                ; %Flow28
                                        ;   in Loop: Header=BB0_4 Depth=1
	s_and_not1_saveexec_b32 s1, s0
	s_cbranch_execz .LBB0_14
; %bb.9:                                ;   in Loop: Header=BB0_4 Depth=1
	global_load_b32 v5, v[7:8], off
	s_mov_b32 s10, exec_lo
	s_waitcnt vmcnt(0)
	v_cmpx_lt_i32_e32 0, v5
	s_cbranch_execz .LBB0_13
; %bb.10:                               ; %.preheader
                                        ;   in Loop: Header=BB0_4 Depth=1
	s_mov_b32 s11, 0
.LBB0_11:                               ;   Parent Loop BB0_4 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	v_add_nc_u32_e32 v5, -1, v5
	v_fma_f32 v9, v9, v10, v3
	v_fma_f32 v10, v10, v10, v4
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	v_cmp_eq_u32_e64 s0, 0, v5
	s_or_b32 s11, s0, s11
	s_and_not1_b32 exec_lo, exec_lo, s11
	s_cbranch_execnz .LBB0_11
; %bb.12:                               ; %Flow26
                                        ;   in Loop: Header=BB0_4 Depth=1
	s_or_b32 exec_lo, exec_lo, s11
.LBB0_13:                               ; %Flow27
                                        ;   in Loop: Header=BB0_4 Depth=1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_or_b32 exec_lo, exec_lo, s10
.LBB0_14:                               ;   in Loop: Header=BB0_4 Depth=1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_or_b32 exec_lo, exec_lo, s1
	ds_store_b64 v14, v[9:10]
	s_barrier
	ds_load_b64 v[16:17], v15
	s_mov_b32 s1, exec_lo
	s_waitcnt lgkmcnt(0)
	v_fmac_f32_e32 v12, v9, v16
	v_fmac_f32_e32 v11, v9, v17
	s_delay_alu instid0(VALU_DEP_2)
	v_cmpx_gt_f32_e32 0, v12
	s_cbranch_execz .LBB0_3
; %bb.15:                               ;   in Loop: Header=BB0_4 Depth=1
	s_mov_b32 s0, exec_lo
	s_mov_b32 s10, 0
                                        ; implicit-def: $vgpr5
.LBB0_16:                               ; %ComputeLoop
                                        ;   Parent Loop BB0_4 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	s_ctz_i32_b32 s11, s0
	s_delay_alu instid0(SALU_CYCLE_1)
	v_readlane_b32 s12, v0, s11
	v_writelane_b32 v5, s10, s11
	s_lshl_b32 s11, 1, s11
	s_add_i32 s10, s10, s12
	s_and_not1_b32 s0, s0, s11
	s_cbranch_scc1 .LBB0_16
; %bb.17:                               ; %ComputeEnd
                                        ;   in Loop: Header=BB0_4 Depth=1
	v_mbcnt_lo_u32_b32 v16, exec_lo, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	v_cmp_eq_u32_e64 s0, 0, v16
                                        ; implicit-def: $vgpr16
	s_and_saveexec_b32 s11, s0
	s_xor_b32 s0, exec_lo, s11
	s_cbranch_execz .LBB0_2
; %bb.18:                               ;   in Loop: Header=BB0_4 Depth=1
	s_lshl_b64 s[12:13], s[8:9], 2
	v_mov_b32_e32 v16, s10
	s_add_u32 s10, s6, s12
	s_addc_u32 s11, s7, s13
	global_atomic_add_u32 v16, v6, v16, s[10:11] glc
	s_waitcnt vmcnt(0)
	buffer_gl1_inv
	buffer_gl0_inv
	s_branch .LBB0_2
.LBB0_19:                               ; %Flow29
	s_or_b32 exec_lo, exec_lo, s2
	s_branch .LBB0_21
.LBB0_20:
	v_mov_b32_e32 v12, 0
.LBB0_21:
	s_waitcnt vmcnt(0)
	s_delay_alu instid0(VALU_DEP_1)
	v_dual_add_f32 v4, v11, v4 :: v_dual_add_f32 v3, v12, v3
	global_store_b64 v[1:2], v[3:4], off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel branches
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 24
		.amdhsa_user_sgpr_count 15
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 19
		.amdhsa_next_free_sgpr 14
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_shared_vgpr_count 0
		.amdhsa_inst_pref_size 6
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
	.set branches.num_vgpr, 19
	.set branches.num_agpr, 0
	.set branches.numbered_sgpr, 14
	.set branches.num_named_barrier, 0
	.set branches.private_seg_size, 0
	.set branches.uses_vcc, 1
	.set branches.uses_flat_scratch, 0
	.set branches.has_dyn_sized_stack, 0
	.set branches.has_recursion, 0
	.set branches.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 764
; TotalNumSgprs: 16
; NumVgprs: 19
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 2
; NumSGPRsForWavesPerEU: 16
; NumVGPRsForWavesPerEU: 19
; Occupancy: 16
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 15
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.text
	.protected	__clang_ocl_kern_imp_branches ; -- Begin function __clang_ocl_kern_imp_branches
	.globl	__clang_ocl_kern_imp_branches
	.p2align	2
	.type	__clang_ocl_kern_imp_branches,@function
__clang_ocl_kern_imp_branches:          ; @__clang_ocl_kern_imp_branches
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_dual_mov_b32 v17, 0 :: v_dual_and_b32 v16, 0x3ff, v31
	v_mov_b32_e32 v18, 0
	s_mov_b32 s5, 0
	s_mov_b32 s3, exec_lo
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b32_e32 v6, 3, v16
	v_add_co_u32 v6, vcc_lo, v0, v6
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v7, null, 0, v1, vcc_lo
	global_load_b64 v[8:9], v[6:7], off
	v_cmpx_lt_i32_e32 0, v5
	s_cbranch_execz .LBB1_16
; %bb.1:
	v_dual_mov_b32 v11, 0 :: v_dual_and_b32 v10, 4, v16
	v_dual_mov_b32 v17, 0 :: v_dual_add_nc_u32 v12, 3, v16
	v_dual_mov_b32 v18, 0 :: v_dual_lshlrev_b32 v13, 2, v16
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_cmp_ne_u32_e32 vcc_lo, 0, v10
	v_and_b32_e32 v10, 0xff, v12
	v_mul_lo_u32 v19, v5, v16
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_co_u32 v12, s0, v2, v13
	v_add_co_ci_u32_e64 v13, null, 0, v3, s0
	v_lshl_add_u32 v20, v16, 3, v4
	v_lshl_add_u32 v4, v10, 3, v4
	s_mov_b32 s6, 0
	s_mov_b32 s4, s5
	s_branch .LBB1_3
.LBB1_2:                                ;   in Loop: Header=BB1_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s1
	s_add_i32 s4, s4, 1
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_lt_f32_e64 s0, 0x41100000, v17
	v_cmp_eq_u32_e64 s1, s4, v5
	v_cmp_lt_f32_e64 s2, v15, v9
	s_or_b32 s0, s0, s1
	v_cndmask_b32_e64 v9, v9, v15, s2
	v_cndmask_b32_e64 v8, v8, v14, s2
	s_and_b32 s0, exec_lo, s0
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_or_b32 s6, s0, s6
	s_and_not1_b32 exec_lo, exec_lo, s6
	s_cbranch_execz .LBB1_15
.LBB1_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB1_10 Depth 2
	v_add_nc_u32_e32 v10, s4, v19
	s_mov_b32 s1, exec_lo
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshlrev_b64 v[14:15], 3, v[10:11]
	v_add_co_u32 v14, s0, v0, v14
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v15, null, v1, v15, s0
	global_load_b64 v[14:15], v[14:15], off
	s_waitcnt vmcnt(0)
	v_cmpx_nlt_f32_e32 0.5, v14
	s_xor_b32 s1, exec_lo, s1
	s_cbranch_execz .LBB1_7
; %bb.4:                                ;   in Loop: Header=BB1_3 Depth=1
	s_and_saveexec_b32 s2, vcc_lo
	s_cbranch_execz .LBB1_6
; %bb.5:                                ;   in Loop: Header=BB1_3 Depth=1
	s_lshl_b64 s[8:9], s[4:5], 3
	v_frexp_mant_f32_e32 v10, v8
	v_add_co_u32 v14, s0, v0, s8
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_add_co_ci_u32_e64 v15, null, s9, v1, s0
	v_rcp_f32_e32 v10, v10
	v_frexp_exp_i32_f32_e32 v21, v8
	global_load_b64 v[14:15], v[14:15], off
	s_waitcnt vmcnt(0)
	v_frexp_mant_f32_e32 v22, v14
	v_frexp_exp_i32_f32_e32 v14, v14
	v_frexp_mant_f32_e32 v23, v15
	v_frexp_exp_i32_f32_e32 v15, v15
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_mul_f32_e32 v22, v22, v10
	v_sub_nc_u32_e32 v14, v14, v21
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_mul_f32_e32 v10, v23, v10
	v_sub_nc_u32_e32 v15, v15, v21
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_ldexp_f32 v14, v22, v14
	v_ldexp_f32 v15, v10, v15
.LBB1_6:                                ; %Flow
                                        ;   in Loop: Header=BB1_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s2
.LBB1_7:                                ; %Flow14
                                        ;   in Loop: Header=BB1_3 Depth=1
	s_and_not1_saveexec_b32 s1, s1
	s_cbranch_execz .LBB1_13
; %bb.8:                                ;   in Loop: Header=BB1_3 Depth=1
	global_load_b32 v10, v[12:13], off
	s_mov_b32 s2, exec_lo
	s_waitcnt vmcnt(0)
	v_cmpx_lt_i32_e32 0, v10
	s_cbranch_execz .LBB1_12
; %bb.9:                                ; %.preheader
                                        ;   in Loop: Header=BB1_3 Depth=1
	s_mov_b32 s7, 0
.LBB1_10:                               ;   Parent Loop BB1_3 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	v_add_nc_u32_e32 v10, -1, v10
	v_fma_f32 v14, v14, v15, v8
	v_fma_f32 v15, v15, v15, v9
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	v_cmp_eq_u32_e64 s0, 0, v10
	s_or_b32 s7, s0, s7
	s_and_not1_b32 exec_lo, exec_lo, s7
	s_cbranch_execnz .LBB1_10
; %bb.11:                               ; %Flow12
                                        ;   in Loop: Header=BB1_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s7
.LBB1_12:                               ; %Flow13
                                        ;   in Loop: Header=BB1_3 Depth=1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_or_b32 exec_lo, exec_lo, s2
.LBB1_13:                               ;   in Loop: Header=BB1_3 Depth=1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_or_b32 exec_lo, exec_lo, s1
	ds_store_b64 v20, v[14:15]
	s_barrier
	ds_load_b64 v[21:22], v4
	s_mov_b32 s1, exec_lo
	s_waitcnt lgkmcnt(0)
	v_fmac_f32_e32 v18, v14, v21
	v_fmac_f32_e32 v17, v14, v22
	s_delay_alu instid0(VALU_DEP_2)
	v_cmpx_gt_f32_e32 0, v18
	s_cbranch_execz .LBB1_2
; %bb.14:                               ;   in Loop: Header=BB1_3 Depth=1
	s_lshl_b64 s[8:9], s[4:5], 2
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_co_u32 v21, s0, v2, s8
	v_add_co_ci_u32_e64 v22, null, s9, v3, s0
	s_waitcnt_vscnt null, 0x0
	global_atomic_add_u32 v10, v[21:22], v16, off glc
	s_waitcnt vmcnt(0)
	buffer_gl1_inv
	buffer_gl0_inv
	v_cvt_f32_i32_e32 v10, v10
	s_delay_alu instid0(VALU_DEP_1)
	v_add_f32_e32 v17, v17, v10
	s_branch .LBB1_2
.LBB1_15:                               ; %Flow15
	s_or_b32 exec_lo, exec_lo, s6
.LBB1_16:                               ; %Flow16
	s_delay_alu instid0(SALU_CYCLE_1)
	s_or_b32 exec_lo, exec_lo, s3
	s_waitcnt vmcnt(0)
	v_dual_add_f32 v1, v17, v9 :: v_dual_add_f32 v0, v18, v8
	global_store_b64 v[6:7], v[0:1], off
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
; codeLenInByte = 688
; TotalNumSgprs: 34
; NumVgprs: 32
; ScratchSize: 0
; MemoryBound: 0
	.text
	.p2alignl 7, 3214868480
	.fill 96, 4, 3214868480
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
  - .args:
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
    .sgpr_count:     16
    .sgpr_spill_count: 0
    .symbol:         branches.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     19
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1100
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
