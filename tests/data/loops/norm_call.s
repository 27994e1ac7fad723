	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.p2align	2                               ; -- Begin function _Z8activatef
	.type	_Z8activatef,@function
_Z8activatef:                           ; @_Z8activatef
.Lfunc_begin0:
	.file	0 "." "norm.hip" md5 0x4751cecf61e4b8b24999afc52a0df93b
	.loc	0 6 0                           ; norm.hip:6:0
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
.Ltmp0:
	.loc	0 6 41 prologue_end             ; norm.hip:6:41
	v_add_f32_e64 v1, |v0|, 1.0
	.loc	0 6 36 is_stmt 0                ; norm.hip:6:36
	v_div_scale_f32 v2, s[0:1], v1, v1, v0
	v_rcp_f32_e32 v3, v2
	v_div_scale_f32 v4, vcc, v0, v1, v0
	v_fma_f32 v5, -v2, v3, 1.0
	v_fmac_f32_e32 v3, v5, v3
	v_mul_f32_e32 v5, v4, v3
	v_fma_f32 v6, -v2, v5, v4
	v_fmac_f32_e32 v5, v6, v3
	v_fma_f32 v2, -v2, v5, v4
	v_div_fmas_f32 v2, v2, v3, v5
	v_div_fixup_f32 v0, v2, v1, v0
	.loc	0 6 27                          ; norm.hip:6:27
	s_setpc_b64 s[30:31]
.Ltmp1:
.Lfunc_end0:
	.size	_Z8activatef, .Lfunc_end0-_Z8activatef
	.cfi_endproc
                                        ; -- End function
	.set .L_Z8activatef.num_vgpr, 7
	.set .L_Z8activatef.num_agpr, 0
	.set .L_Z8activatef.numbered_sgpr, 32
	.set .L_Z8activatef.num_named_barrier, 0
	.set .L_Z8activatef.private_seg_size, 0
	.set .L_Z8activatef.uses_vcc, 1
	.set .L_Z8activatef.uses_flat_scratch, 0
	.set .L_Z8activatef.has_dyn_sized_stack, 0
	.set .L_Z8activatef.has_recursion, 0
	.set .L_Z8activatef.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Function info:
; codeLenInByte = 88
; TotalNumSgprs: 38
; NumVgprs: 7
; NumAgprs: 0
; TotalNumVgprs: 7
; ScratchSize: 0
; MemoryBound: 0
	.text
	.protected	_Z4normPKfPfi           ; -- Begin function _Z4normPKfPfi
	.globl	_Z4normPKfPfi
	.p2align	8
	.type	_Z4normPKfPfi,@function
_Z4normPKfPfi:                          ; @_Z4normPKfPfi
.Lfunc_begin1:
	.cfi_startproc
; %bb.0:
	.loc	0 12 21 prologue_end is_stmt 1  ; norm.hip:12:21
	s_load_dword s8, s[0:1], 0x10
	v_mov_b32_e32 v8, v0
	s_mov_b32 s32, 0
	s_waitcnt lgkmcnt(0)
	s_cmp_gt_i32 s8, 0
	.loc	0 12 3 is_stmt 0                ; norm.hip:12:3
	s_cbranch_scc1 .LBB1_2
; %bb.1:
	.loc	0 17 3 is_stmt 1                ; norm.hip:17:3
	v_mov_b32_e32 v9, 0
	v_mov_b64_e32 v[0:1], v[8:9]
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_mov_b32_e32 v9, 0
	s_cbranch_execz .LBB1_3
	s_branch .LBB1_6
.LBB1_2:
                                        ; implicit-def: $vgpr0_vgpr1
	.loc	0 0 3 is_stmt 0                 ; norm.hip:0:3
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_mov_b32_e32 v9, 0
.LBB1_3:
	.loc	0 12 3 is_stmt 1                ; norm.hip:12:3
	v_lshlrev_b32_e32 v0, 2, v8
	v_mov_b32_e32 v1, v9
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[10:11], s[4:5], 0, v[0:1]
	v_mov_b32_e32 v7, 0
	s_mov_b64 s[2:3], 0x400
.LBB1_4:                                ; =>This Inner Loop Header: Depth=1
	.loc	0 13 15                         ; norm.hip:13:15
	global_load_dword v0, v[10:11], off
	.loc	0 14 9                          ; norm.hip:14:9
	s_getpc_b64 s[0:1]
	s_add_u32 s0, s0, _Z8activatef@rel32@lo+4
	s_addc_u32 s1, s1, _Z8activatef@rel32@hi+12
	s_swappc_b64 s[30:31], s[0:1]
.Ltmp2:
	.loc	0 12 21                         ; norm.hip:12:21
	s_add_i32 s8, s8, -1
	.loc	0 15 9                          ; norm.hip:15:9
	v_fmac_f32_e32 v7, v0, v0
	.loc	0 12 21                         ; norm.hip:12:21
	s_cmp_eq_u32 s8, 0
	v_lshl_add_u64 v[10:11], v[10:11], 0, s[2:3]
	.loc	0 12 3 is_stmt 0                ; norm.hip:12:3
	s_cbranch_scc0 .LBB1_4
; %bb.5:
	.loc	0 0 3                           ; norm.hip:0:3
	v_mov_b64_e32 v[0:1], v[8:9]
	v_mov_b32_e32 v9, v7
.LBB1_6:
	.loc	0 12 21 is_stmt 1               ; norm.hip:12:21
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s6
	v_mov_b32_e32 v3, s7
	.loc	0 17 3                          ; norm.hip:17:3
	v_lshl_add_u64 v[0:1], v[0:1], 2, v[2:3]
	.loc	0 17 41 is_stmt 0               ; norm.hip:17:41
	global_store_dword v[0:1], v9, off
	.loc	0 18 1 is_stmt 1                ; norm.hip:18:1
	s_endpgm
.Ltmp3:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _Z4normPKfPfi
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 20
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
		.amdhsa_next_free_vgpr 12
		.amdhsa_next_free_sgpr 33
		.amdhsa_accum_offset 12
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
.Lfunc_end1:
	.size	_Z4normPKfPfi, .Lfunc_end1-_Z4normPKfPfi
	.cfi_endproc
                                        ; -- End function
	.set _Z4normPKfPfi.num_vgpr, max(12, .L_Z8activatef.num_vgpr)
	.set _Z4normPKfPfi.num_agpr, max(0, .L_Z8activatef.num_agpr)
	.set _Z4normPKfPfi.numbered_sgpr, max(33, .L_Z8activatef.numbered_sgpr)
	.set _Z4normPKfPfi.num_named_barrier, max(0, .L_Z8activatef.num_named_barrier)
	.set _Z4normPKfPfi.private_seg_size, 0+max(.L_Z8activatef.private_seg_size)
	.set _Z4normPKfPfi.uses_vcc, or(1, .L_Z8activatef.uses_vcc)
	.set _Z4normPKfPfi.uses_flat_scratch, or(0, .L_Z8activatef.uses_flat_scratch)
	.set _Z4normPKfPfi.has_dyn_sized_stack, or(0, .L_Z8activatef.has_dyn_sized_stack)
	.set _Z4normPKfPfi.has_recursion, or(0, .L_Z8activatef.has_recursion)
	.set _Z4normPKfPfi.has_indirect_call, or(0, .L_Z8activatef.has_indirect_call)
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 196
; TotalNumSgprs: 39
; NumVgprs: 12
; NumAgprs: 0
; TotalNumVgprs: 12
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 4
; VGPRBlocks: 1
; NumSGPRsForWavesPerEU: 39
; NumVGPRsForWavesPerEU: 12
; AccumOffset: 12
; Occupancy: 8
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 2
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 7
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 32
	.set amdgpu.max_num_named_barrier, 0
	.text
	.type	__hip_cuid_cc1d72e2ae78b7e3,@object ; @__hip_cuid_cc1d72e2ae78b7e3
	.section	.bss,"aw",@nobits
	.globl	__hip_cuid_cc1d72e2ae78b7e3
__hip_cuid_cc1d72e2ae78b7e3:
	.byte	0                               ; 0x0
	.size	__hip_cuid_cc1d72e2ae78b7e3, 1

	.section	.debug_abbrev,"",@progbits
	.byte	1                               ; Abbreviation Code
	.byte	17                              ; DW_TAG_compile_unit
	.byte	0                               ; DW_CHILDREN_no
	.byte	37                              ; DW_AT_producer
	.byte	37                              ; DW_FORM_strx1
	.byte	19                              ; DW_AT_language
	.byte	5                               ; DW_FORM_data2
	.byte	3                               ; DW_AT_name
	.byte	37                              ; DW_FORM_strx1
	.byte	114                             ; DW_AT_str_offsets_base
	.byte	23                              ; DW_FORM_sec_offset
	.byte	16                              ; DW_AT_stmt_list
	.byte	23                              ; DW_FORM_sec_offset
	.byte	27                              ; DW_AT_comp_dir
	.byte	37                              ; DW_FORM_strx1
	.byte	17                              ; DW_AT_low_pc
	.byte	27                              ; DW_FORM_addrx
	.byte	18                              ; DW_AT_high_pc
	.byte	6                               ; DW_FORM_data4
	.byte	115                             ; DW_AT_addr_base
	.byte	23                              ; DW_FORM_sec_offset
	.byte	0                               ; EOM(1)
	.byte	0                               ; EOM(2)
	.byte	0                               ; EOM(3)
	.section	.debug_info,"",@progbits
.Lcu_begin0:
	.long	.Ldebug_info_end0-.Ldebug_info_start0 ; Length of Unit
.Ldebug_info_start0:
	.short	5                               ; DWARF version number
	.byte	1                               ; DWARF Unit Type
	.byte	8                               ; Address Size (in bytes)
	.long	.debug_abbrev                   ; Offset Into Abbrev. Section
	.byte	1                               ; Abbrev [1] 0xc:0x17 DW_TAG_compile_unit
	.byte	0                               ; DW_AT_producer
	.short	33                              ; DW_AT_language
	.byte	1                               ; DW_AT_name
	.long	.Lstr_offsets_base0             ; DW_AT_str_offsets_base
	.long	.Lline_table_start0             ; DW_AT_stmt_list
	.byte	2                               ; DW_AT_comp_dir
	.byte	0                               ; DW_AT_low_pc
	.long	.Lfunc_end1-.Lfunc_begin0       ; DW_AT_high_pc
	.long	.Laddr_table_base0              ; DW_AT_addr_base
.Ldebug_info_end0:
	.section	.debug_str_offsets,"",@progbits
	.long	16                              ; Length of String Offsets Set
	.short	5
	.short	0
.Lstr_offsets_base0:
	.section	.debug_str,"MS",@progbits,1
.Linfo_string0:
	.asciz	"Debian clang version 22.1.8 (1~deb12u1)" ; string offset=0
.Linfo_string1:
	.asciz	"norm.hip"                      ; string offset=40
.Linfo_string2:
	.asciz	"."                             ; string offset=49
	.section	.debug_str_offsets,"",@progbits
	.long	.Linfo_string0
	.long	.Linfo_string1
	.long	.Linfo_string2
	.section	.debug_addr,"",@progbits
	.long	.Ldebug_addr_end0-.Ldebug_addr_start0 ; Length of contribution
.Ldebug_addr_start0:
	.short	5                               ; DWARF version number
	.byte	8                               ; Address size
	.byte	0                               ; Segment selector size
.Laddr_table_base0:
	.quad	.Lfunc_begin0
.Ldebug_addr_end0:
	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.addrsig_sym __hip_cuid_cc1d72e2ae78b7e3
	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .offset:         16
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 20
    .max_flat_workgroup_size: 256
    .name:           _Z4normPKfPfi
    .private_segment_fixed_size: 0
    .sgpr_count:     39
    .sgpr_spill_count: 0
    .symbol:         _Z4normPKfPfi.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     12
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
	.section	.debug_line,"",@progbits
.Lline_table_start0:
