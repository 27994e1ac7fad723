	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.p2align	2                               ; -- Begin function _Z3bigPfi
	.type	_Z3bigPfi,@function
_Z3bigPfi:                              ; @_Z3bigPfi
.Lfunc_begin0:
	.file	0 "/src/gates/" "pointer_stack.hip" md5 0xbfdaa84de766770bedcd5675f2b8ac9a
	.loc	0 1 0                           ; pointer_stack.hip:1:0
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
.Ltmp0:
	.loc	0 1 85 prologue_end             ; pointer_stack.hip:1:85
	v_cmp_lt_i32_e32 vcc, 0, v2
	.loc	0 1 67 is_stmt 0                ; pointer_stack.hip:1:67
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_3
; %bb.1:
	.loc	0 0 67                          ; pointer_stack.hip:0:67
	s_mov_b64 s[4:5], src_private_base
	s_mov_b32 s4, s32
	s_mov_b64 s[2:3], 0
	v_mov_b32_e32 v5, s5
	v_mov_b64_e32 v[6:7], v[0:1]
	v_mov_b32_e32 v3, v2
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	.loc	0 1 102 is_stmt 1               ; pointer_stack.hip:1:102
	flat_load_dword v8, v[6:7]
	.loc	0 1 85 is_stmt 0                ; pointer_stack.hip:1:85
	v_add_u32_e32 v3, -1, v3
	v_mov_b32_e32 v4, s4
	s_add_i32 s4, s4, 4
	v_cmp_eq_u32_e32 vcc, 0, v3
	v_lshl_add_u64 v[6:7], v[6:7], 0, 4
	.loc	0 1 67                          ; pointer_stack.hip:1:67
	s_or_b64 s[2:3], vcc, s[2:3]
	.loc	0 1 100                         ; pointer_stack.hip:1:100
	s_waitcnt vmcnt(0) lgkmcnt(0)
	flat_store_dword v[4:5], v8 sc0 sc1
	s_waitcnt vmcnt(0)
	.loc	0 1 67                          ; pointer_stack.hip:1:67
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .LBB0_2
.LBB0_3:
	.loc	0 0 67                          ; pointer_stack.hip:0:67
	s_or_b64 exec, exec, s[0:1]
	s_mov_b64 s[0:1], src_private_base
	s_mov_b32 s0, s32
	.loc	0 1 115                         ; pointer_stack.hip:1:115
	v_lshl_add_u32 v2, v2, 2, s0
	v_mov_b32_e32 v3, s1
	flat_load_dword v2, v[2:3] sc0 sc1
	s_waitcnt vmcnt(0) lgkmcnt(0)
	.loc	0 1 113                         ; pointer_stack.hip:1:113
	flat_store_dword v[0:1], v2
	.loc	0 1 121                         ; pointer_stack.hip:1:121
	s_waitcnt vmcnt(0) lgkmcnt(0)
	s_setpc_b64 s[30:31]
.Ltmp1:
.Lfunc_end0:
	.size	_Z3bigPfi, .Lfunc_end0-_Z3bigPfi
	.cfi_endproc
                                        ; -- End function
	.set .L_Z3bigPfi.num_vgpr, 9
	.set .L_Z3bigPfi.num_agpr, 0
	.set .L_Z3bigPfi.numbered_sgpr, 33
	.set .L_Z3bigPfi.num_named_barrier, 0
	.set .L_Z3bigPfi.private_seg_size, 32
	.set .L_Z3bigPfi.uses_vcc, 1
	.set .L_Z3bigPfi.uses_flat_scratch, 0
	.set .L_Z3bigPfi.has_dyn_sized_stack, 0
	.set .L_Z3bigPfi.has_recursion, 0
	.set .L_Z3bigPfi.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Function info:
; codeLenInByte = 152
; TotalNumSgprs: 39
; NumVgprs: 9
; NumAgprs: 0
; TotalNumVgprs: 9
; ScratchSize: 32
; MemoryBound: 0
	.text
	.p2align	2                               ; -- Begin function _Z5smallPfi
	.type	_Z5smallPfi,@function
_Z5smallPfi:                            ; @_Z5smallPfi
.Lfunc_begin1:
	.loc	0 2 0 is_stmt 1                 ; pointer_stack.hip:2:0
	.cfi_startproc
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
.Ltmp2:
	.loc	0 2 55 prologue_end             ; pointer_stack.hip:2:55
	v_cvt_f32_i32_e32 v2, v2
	.loc	0 2 53 is_stmt 0                ; pointer_stack.hip:2:53
	flat_store_dword v[0:1], v2
	.loc	0 2 58                          ; pointer_stack.hip:2:58
	s_waitcnt vmcnt(0) lgkmcnt(0)
	s_setpc_b64 s[30:31]
.Ltmp3:
.Lfunc_end1:
	.size	_Z5smallPfi, .Lfunc_end1-_Z5smallPfi
	.cfi_endproc
                                        ; -- End function
	.set .L_Z5smallPfi.num_vgpr, 3
	.set .L_Z5smallPfi.num_agpr, 0
	.set .L_Z5smallPfi.numbered_sgpr, 32
	.set .L_Z5smallPfi.num_named_barrier, 0
	.set .L_Z5smallPfi.private_seg_size, 0
	.set .L_Z5smallPfi.uses_vcc, 0
	.set .L_Z5smallPfi.uses_flat_scratch, 0
	.set .L_Z5smallPfi.has_dyn_sized_stack, 0
	.set .L_Z5smallPfi.has_recursion, 0
	.set .L_Z5smallPfi.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Function info:
; codeLenInByte = 24
; TotalNumSgprs: 38
; NumVgprs: 3
; NumAgprs: 0
; TotalNumVgprs: 3
; ScratchSize: 0
; MemoryBound: 0
	.text
	.protected	_Z6viaptrPfii           ; -- Begin function _Z6viaptrPfii
	.globl	_Z6viaptrPfii
	.p2align	8
	.type	_Z6viaptrPfii,@function
_Z6viaptrPfii:                          ; @_Z6viaptrPfii
.Lfunc_begin2:
	.loc	0 4 0 is_stmt 1                 ; pointer_stack.hip:4:0
	.cfi_startproc
; %bb.0:
	s_load_dwordx4 s[16:19], s[4:5], 0x0
	s_mov_b32 s14, s10
	s_mov_b64 s[10:11], s[6:7]
	s_mov_b32 s13, s9
	s_mov_b32 s12, s8
.Ltmp4:
	.loc	0 4 50 prologue_end             ; pointer_stack.hip:4:50
	s_waitcnt lgkmcnt(0)
	s_ashr_i32 s7, s19, 31
	s_mov_b32 s6, s19
	s_lshl_b64 s[6:7], s[6:7], 3
	s_getpc_b64 s[8:9]
	s_add_u32 s8, s8, table@rel32@lo+4
	s_addc_u32 s9, s9, table@rel32@hi+12
	s_add_u32 s6, s8, s6
	s_addc_u32 s7, s9, s7
	s_load_dwordx2 s[20:21], s[6:7], 0x0
	s_add_u32 s8, s4, 16
	s_addc_u32 s9, s5, 0
	s_mov_b64 s[4:5], s[0:1]
	s_mov_b64 s[6:7], s[2:3]
	v_mov_b32_e32 v31, v0
	v_mov_b32_e32 v0, s16
	v_mov_b32_e32 v1, s17
	v_mov_b32_e32 v2, s18
	s_mov_b32 s32, 0
	s_waitcnt lgkmcnt(0)
	s_swappc_b64 s[30:31], s[20:21]
.Ltmp5:
	.loc	0 4 66 is_stmt 0                ; pointer_stack.hip:4:66
	s_endpgm
.Ltmp6:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _Z6viaptrPfii
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 272
		.amdhsa_user_sgpr_count 8
		.amdhsa_user_sgpr_dispatch_ptr 1
		.amdhsa_user_sgpr_queue_ptr 1
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 1
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 1
		.amdhsa_enable_private_segment 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 2
		.amdhsa_next_free_vgpr max(totalnumvgprs(_Z6viaptrPfii.num_agpr, _Z6viaptrPfii.num_vgpr), 1, 0)
		.amdhsa_next_free_sgpr max(_Z6viaptrPfii.numbered_sgpr+6, 1, 0)-6
		.amdhsa_accum_offset (((((alignto(max(1, _Z6viaptrPfii.num_vgpr), 4)/4)-1)&~65536)&63)+1)*4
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
	.size	_Z6viaptrPfii, .Lfunc_end2-_Z6viaptrPfii
	.cfi_endproc
                                        ; -- End function
	.set _Z6viaptrPfii.num_vgpr, max(32, amdgpu.max_num_vgpr)
	.set _Z6viaptrPfii.num_agpr, max(0, amdgpu.max_num_agpr)
	.set _Z6viaptrPfii.numbered_sgpr, max(33, amdgpu.max_num_sgpr)
	.set _Z6viaptrPfii.num_named_barrier, max(0, amdgpu.max_num_named_barrier)
	.set _Z6viaptrPfii.private_seg_size, 0
	.set _Z6viaptrPfii.uses_vcc, 1
	.set _Z6viaptrPfii.uses_flat_scratch, 1
	.set _Z6viaptrPfii.has_dyn_sized_stack, 1
	.set _Z6viaptrPfii.has_recursion, 1
	.set _Z6viaptrPfii.has_indirect_call, 1
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 124
; TotalNumSgprs: _Z6viaptrPfii.numbered_sgpr+6
; NumVgprs: _Z6viaptrPfii.num_vgpr
; NumAgprs: _Z6viaptrPfii.num_agpr
; TotalNumVgprs: totalnumvgprs(_Z6viaptrPfii.num_agpr, _Z6viaptrPfii.num_vgpr)
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: (alignto(max(max(_Z6viaptrPfii.numbered_sgpr+extrasgprs(_Z6viaptrPfii.uses_vcc, _Z6viaptrPfii.uses_flat_scratch, 1), 1, 0), 1), 8)/8)-1
; VGPRBlocks: (alignto(max(max(totalnumvgprs(_Z6viaptrPfii.num_agpr, _Z6viaptrPfii.num_vgpr), 1, 0), 1), 8)/8)-1
; NumSGPRsForWavesPerEU: max(_Z6viaptrPfii.numbered_sgpr+6, 1, 0)
; NumVGPRsForWavesPerEU: max(totalnumvgprs(_Z6viaptrPfii.num_agpr, _Z6viaptrPfii.num_vgpr), 1, 0)
; AccumOffset: ((alignto(max(1, _Z6viaptrPfii.num_vgpr), 4)/4)-1+1)*4
; Occupancy: occupancy(8, 8, 512, 8, 8, max(_Z6viaptrPfii.numbered_sgpr+extrasgprs(_Z6viaptrPfii.uses_vcc, _Z6viaptrPfii.uses_flat_scratch, 1), 1, 0), max(totalnumvgprs(_Z6viaptrPfii.num_agpr, _Z6viaptrPfii.num_vgpr), 1, 0))
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 8
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 1
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 2
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: (((alignto(max(1, _Z6viaptrPfii.num_vgpr), 4)/4)-1)&~65536)&63
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 9
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 33
	.set amdgpu.max_num_named_barrier, 0
	.text
	.protected	table                   ; @table
	.type	table,@object
	.data
	.globl	table
	.p2align	4, 0x0
table:
	.quad	_Z3bigPfi
	.quad	_Z5smallPfi
	.size	table, 16

	.type	__hip_cuid_e18984cc097dd664,@object ; @__hip_cuid_e18984cc097dd664
	.section	.bss,"aw",@nobits
	.globl	__hip_cuid_e18984cc097dd664
__hip_cuid_e18984cc097dd664:
	.byte	0                               ; 0x0
	.size	__hip_cuid_e18984cc097dd664, 1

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
	.long	.Lfunc_end2-.Lfunc_begin0       ; DW_AT_high_pc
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
	.asciz	"pointer_stack.hip"             ; string offset=40
.Linfo_string2:
	.asciz	"/src/gates/"                   ; string offset=58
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
	.addrsig_sym _Z3bigPfi
	.addrsig_sym _Z5smallPfi
	.addrsig_sym table
	.addrsig_sym __hip_cuid_e18984cc097dd664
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
      - .offset:         12
        .size:           4
        .value_kind:     by_value
      - .offset:         16
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         20
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         24
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         28
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         30
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         32
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         34
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         36
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         38
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         56
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         64
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         72
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         80
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         96
        .size:           8
        .value_kind:     hidden_hostcall_buffer
      - .offset:         104
        .size:           8
        .value_kind:     hidden_multigrid_sync_arg
      - .offset:         112
        .size:           8
        .value_kind:     hidden_heap_v1
      - .offset:         120
        .size:           8
        .value_kind:     hidden_default_queue
      - .offset:         128
        .size:           8
        .value_kind:     hidden_completion_action
      - .offset:         216
        .size:           8
        .value_kind:     hidden_queue_ptr
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 272
    .max_flat_workgroup_size: 1024
    .name:           _Z6viaptrPfii
    .private_segment_fixed_size: 0
    .sgpr_count:     39
    .sgpr_spill_count: 0
    .symbol:         _Z6viaptrPfii.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: true
    .vgpr_count:     32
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
