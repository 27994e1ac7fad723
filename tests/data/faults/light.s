	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.protected	_Z1kPfi                 ; -- Begin function _Z1kPfi
	.globl	_Z1kPfi
	.p2align	8
	.type	_Z1kPfi,@function
_Z1kPfi:                                ; @_Z1kPfi
; %bb.0:
	s_load_dword s2, s[0:1], 0x8
	s_load_dwordx2 s[4:5], s[0:1], 0x0
	v_mov_b32_e32 v25, 0
	v_lshlrev_b32_e32 v24, 2, v0
	s_waitcnt lgkmcnt(0)
	s_ashr_i32 s3, s2, 31
	v_lshl_add_u64 v[0:1], s[4:5], 0, v[24:25]
	s_lshl_b64 s[0:1], s[2:3], 2
	v_lshl_add_u64 v[2:3], v[0:1], 0, s[0:1]
	v_lshl_add_u64 v[4:5], v[2:3], 0, s[0:1]
	v_lshl_add_u64 v[6:7], v[4:5], 0, s[0:1]
	v_lshl_add_u64 v[8:9], v[6:7], 0, s[0:1]
	v_lshl_add_u64 v[10:11], v[8:9], 0, s[0:1]
	v_lshl_add_u64 v[12:13], v[10:11], 0, s[0:1]
	v_lshl_add_u64 v[14:15], v[12:13], 0, s[0:1]
	global_load_dword v16, v24, s[4:5]
	global_load_dword v17, v[2:3], off
	global_load_dword v18, v[4:5], off
	global_load_dword v19, v[6:7], off
	global_load_dword v20, v[8:9], off
	global_load_dword v21, v[10:11], off
	global_load_dword v22, v[12:13], off
	global_load_dword v48, v[14:15], off
	v_lshl_add_u64 v[24:25], v[14:15], 0, s[0:1]
	v_lshl_add_u64 v[26:27], v[24:25], 0, s[0:1]
	v_lshl_add_u64 v[28:29], v[26:27], 0, s[0:1]
	v_lshl_add_u64 v[30:31], v[28:29], 0, s[0:1]
	v_lshl_add_u64 v[32:33], v[30:31], 0, s[0:1]
	v_lshl_add_u64 v[34:35], v[32:33], 0, s[0:1]
	v_lshl_add_u64 v[36:37], v[34:35], 0, s[0:1]
	v_lshl_add_u64 v[38:39], v[36:37], 0, s[0:1]
	global_load_dword v49, v[24:25], off
	global_load_dword v46, v[26:27], off
	global_load_dword v47, v[28:29], off
	global_load_dword v42, v[30:31], off
	global_load_dword v43, v[32:33], off
	global_load_dword v44, v[34:35], off
	global_load_dword v45, v[36:37], off
	global_load_dword v41, v[38:39], off
	v_cmp_lt_i64_e64 s[0:1], s[2:3], 1
	s_and_b64 vcc, exec, s[0:1]
	s_cbranch_vccnz .LBB0_3
.LBB0_1:                                ; =>This Inner Loop Header: Depth=1
	s_waitcnt vmcnt(7)
	v_pk_fma_f32 v[16:17], v[16:17], v[48:49], 1.0 op_sel_hi:[1,1,0]
	s_waitcnt vmcnt(5)
	v_pk_fma_f32 v[18:19], v[18:19], v[46:47], 1.0 op_sel_hi:[1,1,0]
	s_waitcnt vmcnt(3)
	v_pk_fma_f32 v[20:21], v[20:21], v[42:43], 1.0 op_sel_hi:[1,1,0]
	v_mov_b32_e32 v23, v48
	s_waitcnt vmcnt(1)
	v_mov_b32_e32 v40, v45
	v_pk_fma_f32 v[22:23], v[22:23], v[44:45], 1.0 op_sel_hi:[1,1,0]
	v_mov_b32_e32 v48, v49
	v_mov_b32_e32 v49, v46
	s_waitcnt vmcnt(0)
	v_pk_mov_b32 v[50:51], v[40:41], v[16:17] op_sel:[1,0]
	v_mov_b32_e32 v46, v47
	v_mov_b32_e32 v47, v42
	v_mov_b32_e32 v42, v43
	v_mov_b32_e32 v43, v44
	v_pk_mov_b32 v[44:45], v[18:19], v[20:21] op_sel:[1,0]
	v_pk_fma_f32 v[50:51], v[48:49], v[50:51], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[48:49], v[16:17], v[18:19] op_sel:[1,0]
	v_pk_fma_f32 v[54:55], v[42:43], v[44:45], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[42:43], v[20:21], v[22:23] op_sel:[1,0]
	v_pk_fma_f32 v[52:53], v[46:47], v[48:49], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[40:41], v[40:41], v[42:43], 1.0 op_sel_hi:[1,1,0]
	s_add_i32 s2, s2, -1
	s_cmp_lg_u32 s2, 0
	v_mov_b32_e32 v48, v23
	v_mov_b32_e32 v49, v50
	v_mov_b32_e32 v46, v51
	v_mov_b32_e32 v47, v52
	v_mov_b32_e32 v42, v53
	v_mov_b32_e32 v43, v54
	v_mov_b32_e32 v44, v55
	v_mov_b32_e32 v45, v40
	s_cbranch_scc1 .LBB0_1
; %bb.2:
	v_mov_b32_e32 v45, v40
	v_mov_b32_e32 v44, v55
	v_mov_b32_e32 v43, v54
	v_mov_b32_e32 v42, v53
	v_mov_b32_e32 v47, v52
	v_mov_b32_e32 v46, v51
	v_mov_b32_e32 v49, v50
	v_mov_b32_e32 v48, v23
.LBB0_3:
	s_waitcnt vmcnt(15)
	global_store_dword v[0:1], v16, off
	s_waitcnt vmcnt(15)
	global_store_dword v[2:3], v17, off
	s_waitcnt vmcnt(15)
	global_store_dword v[4:5], v18, off
	s_waitcnt vmcnt(15)
	global_store_dword v[6:7], v19, off
	s_waitcnt vmcnt(15)
	global_store_dword v[8:9], v20, off
	s_waitcnt vmcnt(15)
	global_store_dword v[10:11], v21, off
	s_waitcnt vmcnt(15)
	global_store_dword v[12:13], v22, off
	s_waitcnt vmcnt(15)
	global_store_dword v[14:15], v48, off
	s_waitcnt vmcnt(15)
	global_store_dword v[24:25], v49, off
	s_waitcnt vmcnt(15)
	global_store_dword v[26:27], v46, off
	s_waitcnt vmcnt(15)
	global_store_dword v[28:29], v47, off
	s_waitcnt vmcnt(15)
	global_store_dword v[30:31], v42, off
	s_waitcnt vmcnt(15)
	global_store_dword v[32:33], v43, off
	s_waitcnt vmcnt(15)
	global_store_dword v[34:35], v44, off
	s_waitcnt vmcnt(15)
	global_store_dword v[36:37], v45, off
	s_waitcnt vmcnt(15)
	global_store_dword v[38:39], v41, off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _Z1kPfi
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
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
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 56
		.amdhsa_next_free_sgpr 6
		.amdhsa_accum_offset 56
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
.Lfunc_end0:
	.size	_Z1kPfi, .Lfunc_end0-_Z1kPfi
                                        ; -- End function
	.set _Z1kPfi.num_vgpr, 56
	.set _Z1kPfi.num_agpr, 0
	.set _Z1kPfi.numbered_sgpr, 6
	.set _Z1kPfi.num_named_barrier, 0
	.set _Z1kPfi.private_seg_size, 0
	.set _Z1kPfi.uses_vcc, 1
	.set _Z1kPfi.uses_flat_scratch, 0
	.set _Z1kPfi.has_dyn_sized_stack, 0
	.set _Z1kPfi.has_recursion, 0
	.set _Z1kPfi.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 728
; TotalNumSgprs: 12
; NumVgprs: 56
; NumAgprs: 0
; TotalNumVgprs: 56
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 1
; VGPRBlocks: 6
; NumSGPRsForWavesPerEU: 12
; NumVGPRsForWavesPerEU: 56
; AccumOffset: 56
; Occupancy: 8
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 13
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.text
	.type	__hip_cuid_,@object             ; @__hip_cuid_
	.section	.bss,"aw",@nobits
	.globl	__hip_cuid_
__hip_cuid_:
	.byte	0                               ; 0x0
	.size	__hip_cuid_, 1

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.addrsig_sym __hip_cuid_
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
    .max_flat_workgroup_size: 256
    .name:           _Z1kPfi
    .private_segment_fixed_size: 0
    .sgpr_count:     12
    .sgpr_spill_count: 0
    .symbol:         _Z1kPfi.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     56
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
