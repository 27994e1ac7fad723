	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 6
	.text
	.protected	blur                    ; -- Begin function blur
	.globl	blur
	.p2align	8
	.type	blur,@function
blur:                                   ; @blur
.Lfunc_begin0:
	.file	0 "." "blur.hip" md5 0x318c7ffe832ef7ccbaf649db0b22048a
	.loc	0 9 0                           ; blur.hip:9:0
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.0:
	s_mov_b64 s[10:11], s[2:3]
	s_mov_b64 s[8:9], s[0:1]
.Ltmp0:
	.loc	0 10 24 prologue_end            ; blur.hip:10:24
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	.loc	0 10 29 is_stmt 0               ; blur.hip:10:29
	v_mul_u32_u24_e32 v0, 0x48, v0
	.loc	0 10 22                         ; blur.hip:10:22
	v_lshlrev_b32_e32 v16, 2, v0
	s_add_u32 s8, s8, s7
	s_addc_u32 s9, s9, 0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v61, vcc, s0, v16
	v_addc_co_u32_e32 v62, vcc, 0, v0, vcc
	.loc	0 12 38 is_stmt 1               ; blur.hip:12:38
	global_load_dwordx4 v[0:3], v16, s[0:1]
	global_load_dwordx4 v[17:20], v16, s[0:1] offset:32
	global_load_dwordx4 v[21:24], v16, s[0:1] offset:48
	.loc	0 13 27                         ; blur.hip:13:27
	s_cmp_lt_i32 s3, 1
	.loc	0 12 38                         ; blur.hip:12:38
	s_waitcnt vmcnt(2)
	buffer_store_dword v0, off, s[8:11], 0 offset:96 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v1, off, s[8:11], 0 offset:100 ; 4-byte Folded Spill
	buffer_store_dword v2, off, s[8:11], 0 offset:104 ; 4-byte Folded Spill
	buffer_store_dword v3, off, s[8:11], 0 offset:108 ; 4-byte Folded Spill
	global_load_dwordx4 v[0:3], v16, s[0:1] offset:16
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[8:11], 0 offset:112 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v1, off, s[8:11], 0 offset:116 ; 4-byte Folded Spill
	buffer_store_dword v2, off, s[8:11], 0 offset:120 ; 4-byte Folded Spill
	buffer_store_dword v3, off, s[8:11], 0 offset:124 ; 4-byte Folded Spill
	global_load_dwordx4 v[0:3], v16, s[0:1] offset:64
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[8:11], 0 offset:144 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v1, off, s[8:11], 0 offset:148 ; 4-byte Folded Spill
	buffer_store_dword v2, off, s[8:11], 0 offset:152 ; 4-byte Folded Spill
	buffer_store_dword v3, off, s[8:11], 0 offset:156 ; 4-byte Folded Spill
	global_load_dwordx4 v[0:3], v16, s[0:1] offset:80
	s_waitcnt vmcnt(0)
	buffer_store_dword v0, off, s[8:11], 0 offset:128 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v1, off, s[8:11], 0 offset:132 ; 4-byte Folded Spill
	buffer_store_dword v2, off, s[8:11], 0 offset:136 ; 4-byte Folded Spill
	buffer_store_dword v3, off, s[8:11], 0 offset:140 ; 4-byte Folded Spill
	global_load_dwordx4 v[12:15], v16, s[0:1] offset:96
	global_load_dwordx4 v[57:60], v16, s[0:1] offset:112
	s_nop 0
	global_load_dwordx4 v[0:3], v16, s[0:1] offset:128
	global_load_dwordx4 v[4:7], v16, s[0:1] offset:144
	global_load_dwordx4 v[53:56], v16, s[0:1] offset:160
	global_load_dwordx4 v[49:52], v16, s[0:1] offset:176
	global_load_dwordx4 v[45:48], v16, s[0:1] offset:192
	global_load_dwordx4 v[41:44], v16, s[0:1] offset:208
	global_load_dwordx4 v[37:40], v16, s[0:1] offset:224
	global_load_dwordx4 v[33:36], v16, s[0:1] offset:240
	global_load_dwordx4 v[29:32], v16, s[0:1] offset:256
	global_load_dwordx4 v[25:28], v16, s[0:1] offset:272
	.loc	0 13 3                          ; blur.hip:13:3
	s_cbranch_scc1 .LBB0_4
; %bb.1:
	.loc	0 0 3 is_stmt 0                 ; blur.hip:0:3
	buffer_store_dword v61, off, s[8:11], 0 offset:160 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v62, off, s[8:11], 0 offset:164 ; 4-byte Folded Spill
	s_waitcnt vmcnt(8)
	buffer_store_dword v49, off, s[8:11], 0 offset:48 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v50, off, s[8:11], 0 offset:52 ; 4-byte Folded Spill
	buffer_store_dword v51, off, s[8:11], 0 offset:56 ; 4-byte Folded Spill
	buffer_store_dword v52, off, s[8:11], 0 offset:60 ; 4-byte Folded Spill
	buffer_store_dword v53, off, s[8:11], 0 offset:32 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v54, off, s[8:11], 0 offset:36 ; 4-byte Folded Spill
	buffer_store_dword v55, off, s[8:11], 0 offset:40 ; 4-byte Folded Spill
	buffer_store_dword v56, off, s[8:11], 0 offset:44 ; 4-byte Folded Spill
	buffer_store_dword v4, off, s[8:11], 0 offset:16 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v5, off, s[8:11], 0 offset:20 ; 4-byte Folded Spill
	buffer_store_dword v6, off, s[8:11], 0 offset:24 ; 4-byte Folded Spill
	buffer_store_dword v7, off, s[8:11], 0 offset:28 ; 4-byte Folded Spill
	buffer_store_dword v0, off, s[8:11], 0  ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v1, off, s[8:11], 0 offset:4 ; 4-byte Folded Spill
	buffer_store_dword v2, off, s[8:11], 0 offset:8 ; 4-byte Folded Spill
	buffer_store_dword v3, off, s[8:11], 0 offset:12 ; 4-byte Folded Spill
	buffer_store_dword v57, off, s[8:11], 0 offset:64 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v58, off, s[8:11], 0 offset:68 ; 4-byte Folded Spill
	buffer_store_dword v59, off, s[8:11], 0 offset:72 ; 4-byte Folded Spill
	buffer_store_dword v60, off, s[8:11], 0 offset:76 ; 4-byte Folded Spill
	buffer_store_dword v12, off, s[8:11], 0 offset:80 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v13, off, s[8:11], 0 offset:84 ; 4-byte Folded Spill
	buffer_store_dword v14, off, s[8:11], 0 offset:88 ; 4-byte Folded Spill
	buffer_store_dword v15, off, s[8:11], 0 offset:92 ; 4-byte Folded Spill
	buffer_load_dword v49, off, s[8:11], 0 offset:96 ; 4-byte Folded Reload
	buffer_load_dword v50, off, s[8:11], 0 offset:100 ; 4-byte Folded Reload
	buffer_load_dword v51, off, s[8:11], 0 offset:104 ; 4-byte Folded Reload
	buffer_load_dword v52, off, s[8:11], 0 offset:108 ; 4-byte Folded Reload
	s_nop 0
	buffer_load_dword v13, off, s[8:11], 0 offset:112 ; 4-byte Folded Reload
	buffer_load_dword v14, off, s[8:11], 0 offset:116 ; 4-byte Folded Reload
	buffer_load_dword v15, off, s[8:11], 0 offset:120 ; 4-byte Folded Reload
	buffer_load_dword v16, off, s[8:11], 0 offset:124 ; 4-byte Folded Reload
	buffer_load_dword v9, off, s[8:11], 0 offset:128 ; 4-byte Folded Reload
	buffer_load_dword v10, off, s[8:11], 0 offset:132 ; 4-byte Folded Reload
	buffer_load_dword v11, off, s[8:11], 0 offset:136 ; 4-byte Folded Reload
	buffer_load_dword v12, off, s[8:11], 0 offset:140 ; 4-byte Folded Reload
	buffer_load_dword v57, off, s[8:11], 0 offset:144 ; 4-byte Folded Reload
	buffer_load_dword v58, off, s[8:11], 0 offset:148 ; 4-byte Folded Reload
	buffer_load_dword v59, off, s[8:11], 0 offset:152 ; 4-byte Folded Reload
	buffer_load_dword v60, off, s[8:11], 0 offset:156 ; 4-byte Folded Reload
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	buffer_load_dword v4, off, s[8:11], 0 offset:80 ; 4-byte Folded Reload
	buffer_load_dword v5, off, s[8:11], 0 offset:84 ; 4-byte Folded Reload
	buffer_load_dword v6, off, s[8:11], 0 offset:88 ; 4-byte Folded Reload
	buffer_load_dword v7, off, s[8:11], 0 offset:92 ; 4-byte Folded Reload
	buffer_load_dword v53, off, s[8:11], 0 offset:64 ; 4-byte Folded Reload
	buffer_load_dword v54, off, s[8:11], 0 offset:68 ; 4-byte Folded Reload
	buffer_load_dword v55, off, s[8:11], 0 offset:72 ; 4-byte Folded Reload
	buffer_load_dword v56, off, s[8:11], 0 offset:76 ; 4-byte Folded Reload
	buffer_load_dword v0, off, s[8:11], 0   ; 4-byte Folded Reload
	buffer_load_dword v1, off, s[8:11], 0 offset:4 ; 4-byte Folded Reload
	buffer_load_dword v2, off, s[8:11], 0 offset:8 ; 4-byte Folded Reload
	buffer_load_dword v3, off, s[8:11], 0 offset:12 ; 4-byte Folded Reload
.Ltmp1:
	.file	1 "." "mix.h" md5 0x98e6d3939dea6ea2984be3c9c95dcea3
	.loc	1 2 17 is_stmt 1                ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(22)
	v_sub_f32_e32 v8, v14, v49
	.loc	1 2 12 is_stmt 0                ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v49, s2, v8, v49
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(21)
	v_sub_f32_e32 v8, v15, v50
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v50, s2, v8, v50
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(20)
	v_sub_f32_e32 v8, v16, v51
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v51, s2, v8, v51
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v17, v52
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v52, s2, v8, v52
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v18, v13
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v13, s2, v8, v13
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v19, v14
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v14, s2, v8, v14
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v20, v15
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v15, s2, v8, v15
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v21, v16
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v16, s2, v8, v16
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v22, v17
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v17, s2, v8, v17
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v23, v18
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v18, s2, v8, v18
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v24, v19
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v19, s2, v8, v19
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(15)
	v_sub_f32_e32 v8, v57, v20
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v20, s2, v8, v20
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(14)
	v_sub_f32_e32 v8, v58, v21
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v21, s2, v8, v21
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(13)
	v_sub_f32_e32 v8, v59, v22
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v22, s2, v8, v22
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(12)
	v_sub_f32_e32 v8, v60, v23
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v23, s2, v8, v23
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v9, v24
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v24, s2, v8, v24
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v10, v57
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v57, s2, v8, v57
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v11, v58
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v58, s2, v8, v58
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v12, v59
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v59, s2, v8, v59
.Ltmp2:
	.loc	0 13 27 is_stmt 1               ; blur.hip:13:27
	s_add_i32 s3, s3, -1
	s_cmp_lg_u32 s3, 0
.Ltmp3:
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(11)
	v_sub_f32_e32 v8, v4, v60
	.loc	1 2 12 is_stmt 0                ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v60, s2, v8, v60
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(10)
	v_sub_f32_e32 v8, v5, v9
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v9, s2, v8, v9
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(9)
	v_sub_f32_e32 v8, v6, v10
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v10, s2, v8, v10
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(8)
	v_sub_f32_e32 v8, v7, v11
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v11, s2, v8, v11
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(7)
	v_sub_f32_e32 v8, v53, v12
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v12, s2, v8, v12
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(6)
	v_sub_f32_e32 v8, v54, v4
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v4, s2, v8, v4
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(5)
	v_sub_f32_e32 v8, v55, v5
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v5, s2, v8, v5
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(4)
	v_sub_f32_e32 v8, v56, v6
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v6, s2, v8, v6
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(3)
	v_sub_f32_e32 v8, v0, v7
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v7, s2, v8, v7
	buffer_store_dword v4, off, s[8:11], 0 offset:80 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v5, off, s[8:11], 0 offset:84 ; 4-byte Folded Spill
	buffer_store_dword v6, off, s[8:11], 0 offset:88 ; 4-byte Folded Spill
	buffer_store_dword v7, off, s[8:11], 0 offset:92 ; 4-byte Folded Spill
	buffer_load_dword v4, off, s[8:11], 0 offset:16 ; 4-byte Folded Reload
	s_nop 0
	buffer_load_dword v5, off, s[8:11], 0 offset:20 ; 4-byte Folded Reload
	buffer_load_dword v6, off, s[8:11], 0 offset:24 ; 4-byte Folded Reload
	buffer_load_dword v7, off, s[8:11], 0 offset:28 ; 4-byte Folded Reload
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(10)
	v_sub_f32_e32 v8, v1, v53
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v53, s2, v8, v53
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(9)
	v_sub_f32_e32 v8, v2, v54
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v54, s2, v8, v54
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(8)
	v_sub_f32_e32 v8, v3, v55
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v55, s2, v8, v55
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(3)
	v_sub_f32_e32 v8, v4, v56
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v56, s2, v8, v56
	buffer_store_dword v53, off, s[8:11], 0 offset:64 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v54, off, s[8:11], 0 offset:68 ; 4-byte Folded Spill
	buffer_store_dword v55, off, s[8:11], 0 offset:72 ; 4-byte Folded Spill
	buffer_store_dword v56, off, s[8:11], 0 offset:76 ; 4-byte Folded Spill
	buffer_load_dword v53, off, s[8:11], 0 offset:32 ; 4-byte Folded Reload
	s_nop 0
	buffer_load_dword v54, off, s[8:11], 0 offset:36 ; 4-byte Folded Reload
	buffer_load_dword v55, off, s[8:11], 0 offset:40 ; 4-byte Folded Reload
	buffer_load_dword v56, off, s[8:11], 0 offset:44 ; 4-byte Folded Reload
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(10)
	v_sub_f32_e32 v8, v5, v0
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v0, s2, v8, v0
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(9)
	v_sub_f32_e32 v8, v6, v1
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v1, s2, v8, v1
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(8)
	v_sub_f32_e32 v8, v7, v2
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v2, s2, v8, v2
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(3)
	v_sub_f32_e32 v8, v53, v3
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v3, s2, v8, v3
	buffer_store_dword v0, off, s[8:11], 0  ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v1, off, s[8:11], 0 offset:4 ; 4-byte Folded Spill
	buffer_store_dword v2, off, s[8:11], 0 offset:8 ; 4-byte Folded Spill
	buffer_store_dword v3, off, s[8:11], 0 offset:12 ; 4-byte Folded Spill
	buffer_load_dword v0, off, s[8:11], 0 offset:48 ; 4-byte Folded Reload
	s_nop 0
	buffer_load_dword v1, off, s[8:11], 0 offset:52 ; 4-byte Folded Reload
	buffer_load_dword v2, off, s[8:11], 0 offset:56 ; 4-byte Folded Reload
	buffer_load_dword v3, off, s[8:11], 0 offset:60 ; 4-byte Folded Reload
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(10)
	v_sub_f32_e32 v8, v54, v4
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v4, s2, v8, v4
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(9)
	v_sub_f32_e32 v8, v55, v5
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v5, s2, v8, v5
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(8)
	v_sub_f32_e32 v8, v56, v6
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v6, s2, v8, v6
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(3)
	v_sub_f32_e32 v8, v0, v7
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v7, s2, v8, v7
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(2)
	v_sub_f32_e32 v8, v1, v53
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v53, s2, v8, v53
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(1)
	v_sub_f32_e32 v8, v2, v54
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v54, s2, v8, v54
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	s_waitcnt vmcnt(0)
	v_sub_f32_e32 v8, v3, v55
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v55, s2, v8, v55
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v45, v56
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v56, s2, v8, v56
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v46, v0
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v0, s2, v8, v0
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v47, v1
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v1, s2, v8, v1
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v48, v2
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v2, s2, v8, v2
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v41, v3
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v3, s2, v8, v3
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v42, v45
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v45, s2, v8, v45
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v43, v46
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v46, s2, v8, v46
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v44, v47
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v47, s2, v8, v47
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v37, v48
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v48, s2, v8, v48
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v38, v41
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v41, s2, v8, v41
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v39, v42
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v42, s2, v8, v42
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v40, v43
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v43, s2, v8, v43
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v33, v44
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v44, s2, v8, v44
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v34, v37
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v37, s2, v8, v37
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v35, v38
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v38, s2, v8, v38
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v36, v39
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v39, s2, v8, v39
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v29, v40
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v40, s2, v8, v40
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v30, v33
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v33, s2, v8, v33
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v31, v34
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v34, s2, v8, v34
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v32, v35
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v35, s2, v8, v35
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v25, v36
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v36, s2, v8, v36
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v26, v29
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v29, s2, v8, v29
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v27, v30
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v30, s2, v8, v30
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v28, v31
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v31, s2, v8, v31
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v49, v32
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v32, s2, v8, v32
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v50, v25
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v25, s2, v8, v25
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v51, v26
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v26, s2, v8, v26
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v52, v27
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v27, s2, v8, v27
	.loc	1 2 17                          ; ./mix.h:2:17 @[ blur.hip:16:14 ]
	v_sub_f32_e32 v8, v13, v28
	.loc	1 2 12                          ; ./mix.h:2:12 @[ blur.hip:16:14 ]
	v_fma_f32 v28, s2, v8, v28
	buffer_store_dword v4, off, s[8:11], 0 offset:16 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v5, off, s[8:11], 0 offset:20 ; 4-byte Folded Spill
	buffer_store_dword v6, off, s[8:11], 0 offset:24 ; 4-byte Folded Spill
	buffer_store_dword v7, off, s[8:11], 0 offset:28 ; 4-byte Folded Spill
	buffer_store_dword v53, off, s[8:11], 0 offset:32 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v54, off, s[8:11], 0 offset:36 ; 4-byte Folded Spill
	buffer_store_dword v55, off, s[8:11], 0 offset:40 ; 4-byte Folded Spill
	buffer_store_dword v56, off, s[8:11], 0 offset:44 ; 4-byte Folded Spill
	buffer_store_dword v0, off, s[8:11], 0 offset:48 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v1, off, s[8:11], 0 offset:52 ; 4-byte Folded Spill
	buffer_store_dword v2, off, s[8:11], 0 offset:56 ; 4-byte Folded Spill
	buffer_store_dword v3, off, s[8:11], 0 offset:60 ; 4-byte Folded Spill
.Ltmp4:
	.loc	0 13 3 is_stmt 1                ; blur.hip:13:3
	s_cbranch_scc1 .LBB0_2
; %bb.3:
	.loc	0 0 3 is_stmt 0                 ; blur.hip:0:3
	buffer_store_dword v57, off, s[8:11], 0 offset:144 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v58, off, s[8:11], 0 offset:148 ; 4-byte Folded Spill
	buffer_store_dword v59, off, s[8:11], 0 offset:152 ; 4-byte Folded Spill
	buffer_store_dword v60, off, s[8:11], 0 offset:156 ; 4-byte Folded Spill
	buffer_store_dword v9, off, s[8:11], 0 offset:128 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v10, off, s[8:11], 0 offset:132 ; 4-byte Folded Spill
	buffer_store_dword v11, off, s[8:11], 0 offset:136 ; 4-byte Folded Spill
	buffer_store_dword v12, off, s[8:11], 0 offset:140 ; 4-byte Folded Spill
	buffer_store_dword v13, off, s[8:11], 0 offset:112 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v14, off, s[8:11], 0 offset:116 ; 4-byte Folded Spill
	buffer_store_dword v15, off, s[8:11], 0 offset:120 ; 4-byte Folded Spill
	buffer_store_dword v16, off, s[8:11], 0 offset:124 ; 4-byte Folded Spill
	buffer_store_dword v49, off, s[8:11], 0 offset:96 ; 4-byte Folded Spill
	s_nop 0
	buffer_store_dword v50, off, s[8:11], 0 offset:100 ; 4-byte Folded Spill
	buffer_store_dword v51, off, s[8:11], 0 offset:104 ; 4-byte Folded Spill
	buffer_store_dword v52, off, s[8:11], 0 offset:108 ; 4-byte Folded Spill
	buffer_load_dword v49, off, s[8:11], 0 offset:48 ; 4-byte Folded Reload
	s_nop 0
	buffer_load_dword v50, off, s[8:11], 0 offset:52 ; 4-byte Folded Reload
	buffer_load_dword v51, off, s[8:11], 0 offset:56 ; 4-byte Folded Reload
	buffer_load_dword v52, off, s[8:11], 0 offset:60 ; 4-byte Folded Reload
	buffer_load_dword v53, off, s[8:11], 0 offset:32 ; 4-byte Folded Reload
	buffer_load_dword v54, off, s[8:11], 0 offset:36 ; 4-byte Folded Reload
	buffer_load_dword v55, off, s[8:11], 0 offset:40 ; 4-byte Folded Reload
	buffer_load_dword v56, off, s[8:11], 0 offset:44 ; 4-byte Folded Reload
	buffer_load_dword v4, off, s[8:11], 0 offset:16 ; 4-byte Folded Reload
	buffer_load_dword v5, off, s[8:11], 0 offset:20 ; 4-byte Folded Reload
	buffer_load_dword v6, off, s[8:11], 0 offset:24 ; 4-byte Folded Reload
	buffer_load_dword v7, off, s[8:11], 0 offset:28 ; 4-byte Folded Reload
	buffer_load_dword v0, off, s[8:11], 0   ; 4-byte Folded Reload
	buffer_load_dword v1, off, s[8:11], 0 offset:4 ; 4-byte Folded Reload
	buffer_load_dword v2, off, s[8:11], 0 offset:8 ; 4-byte Folded Reload
	buffer_load_dword v3, off, s[8:11], 0 offset:12 ; 4-byte Folded Reload
	buffer_load_dword v57, off, s[8:11], 0 offset:64 ; 4-byte Folded Reload
	buffer_load_dword v58, off, s[8:11], 0 offset:68 ; 4-byte Folded Reload
	buffer_load_dword v59, off, s[8:11], 0 offset:72 ; 4-byte Folded Reload
	buffer_load_dword v60, off, s[8:11], 0 offset:76 ; 4-byte Folded Reload
	buffer_load_dword v12, off, s[8:11], 0 offset:80 ; 4-byte Folded Reload
	buffer_load_dword v13, off, s[8:11], 0 offset:84 ; 4-byte Folded Reload
	buffer_load_dword v14, off, s[8:11], 0 offset:88 ; 4-byte Folded Reload
	buffer_load_dword v15, off, s[8:11], 0 offset:92 ; 4-byte Folded Reload
	buffer_load_dword v61, off, s[8:11], 0 offset:160 ; 4-byte Folded Reload
	buffer_load_dword v62, off, s[8:11], 0 offset:164 ; 4-byte Folded Reload
.LBB0_4:
	.loc	0 18 38 is_stmt 1               ; blur.hip:18:38
	buffer_load_dword v8, off, s[8:11], 0 offset:96 ; 4-byte Folded Reload
	buffer_load_dword v9, off, s[8:11], 0 offset:100 ; 4-byte Folded Reload
	buffer_load_dword v10, off, s[8:11], 0 offset:104 ; 4-byte Folded Reload
	buffer_load_dword v11, off, s[8:11], 0 offset:108 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v[61:62], v[8:11], off
	buffer_load_dword v8, off, s[8:11], 0 offset:112 ; 4-byte Folded Reload
	s_nop 0
	buffer_load_dword v9, off, s[8:11], 0 offset:116 ; 4-byte Folded Reload
	buffer_load_dword v10, off, s[8:11], 0 offset:120 ; 4-byte Folded Reload
	buffer_load_dword v11, off, s[8:11], 0 offset:124 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v[61:62], v[8:11], off offset:16
	global_store_dwordx4 v[61:62], v[17:20], off offset:32
	global_store_dwordx4 v[61:62], v[21:24], off offset:48
	buffer_load_dword v8, off, s[8:11], 0 offset:144 ; 4-byte Folded Reload
	s_nop 0
	buffer_load_dword v9, off, s[8:11], 0 offset:148 ; 4-byte Folded Reload
	buffer_load_dword v10, off, s[8:11], 0 offset:152 ; 4-byte Folded Reload
	buffer_load_dword v11, off, s[8:11], 0 offset:156 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v[61:62], v[8:11], off offset:64
	buffer_load_dword v8, off, s[8:11], 0 offset:128 ; 4-byte Folded Reload
	s_nop 0
	buffer_load_dword v9, off, s[8:11], 0 offset:132 ; 4-byte Folded Reload
	buffer_load_dword v10, off, s[8:11], 0 offset:136 ; 4-byte Folded Reload
	buffer_load_dword v11, off, s[8:11], 0 offset:140 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v[61:62], v[8:11], off offset:80
	global_store_dwordx4 v[61:62], v[12:15], off offset:96
	global_store_dwordx4 v[61:62], v[57:60], off offset:112
	global_store_dwordx4 v[61:62], v[0:3], off offset:128
	global_store_dwordx4 v[61:62], v[4:7], off offset:144
	global_store_dwordx4 v[61:62], v[53:56], off offset:160
	global_store_dwordx4 v[61:62], v[49:52], off offset:176
	global_store_dwordx4 v[61:62], v[45:48], off offset:192
	global_store_dwordx4 v[61:62], v[41:44], off offset:208
	global_store_dwordx4 v[61:62], v[37:40], off offset:224
	global_store_dwordx4 v[61:62], v[33:36], off offset:240
	global_store_dwordx4 v[61:62], v[29:32], off offset:256
	global_store_dwordx4 v[61:62], v[25:28], off offset:272
	.loc	0 19 1                          ; blur.hip:19:1
	s_endpgm
.Ltmp5:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel blur
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 172
		.amdhsa_kernarg_size 16
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 63
		.amdhsa_next_free_sgpr 12
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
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
	.size	blur, .Lfunc_end0-blur
	.cfi_endproc
                                        ; -- End function
	.set blur.num_vgpr, 63
	.set blur.num_agpr, 0
	.set blur.numbered_sgpr, 12
	.set blur.num_named_barrier, 0
	.set blur.private_seg_size, 172
	.set blur.uses_vcc, 1
	.set blur.uses_flat_scratch, 0
	.set blur.has_dyn_sized_stack, 0
	.set blur.has_recursion, 0
	.set blur.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 2820
; TotalNumSgprs: 16
; NumVgprs: 63
; ScratchSize: 172
; MemoryBound: 1
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 1
; VGPRBlocks: 15
; NumSGPRsForWavesPerEU: 16
; NumVGPRsForWavesPerEU: 63
; Occupancy: 4
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 6
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.text
	.protected	count                   ; -- Begin function count
	.globl	count
	.p2align	8
	.type	count,@function
count:                                  ; @count
.Lfunc_begin1:
	.cfi_startproc
; %bb.0:
	.loc	0 22 3 prologue_end             ; blur.hip:22:3
	s_load_dword s6, s[4:5], 0x10
	s_load_dwordx4 s[8:11], s[4:5], 0x0
	s_add_u32 s0, s0, s7
	s_addc_u32 s1, s1, 0
	v_mov_b32_e32 v1, 0
	.loc	0 24 21                         ; blur.hip:24:21
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s6, 1
	.loc	0 23 11                         ; blur.hip:23:11
	buffer_store_dword v1, off, s[0:3], 0
	.loc	0 24 3                          ; blur.hip:24:3
	s_cbranch_scc1 .LBB1_4
; %bb.1:
	v_mov_b32_e32 v2, s9
	v_add_co_u32_e32 v1, vcc, s8, v0
	v_addc_co_u32_e32 v2, vcc, 0, v2, vcc
	s_mov_b32 s4, 0
	s_mov_b32 s5, 0
.LBB1_2:                                ; =>This Inner Loop Header: Depth=1
	.loc	0 25 10                         ; blur.hip:25:10
	global_load_ubyte v3, v[1:2], off
	.loc	0 25 31 is_stmt 0               ; blur.hip:25:31
	v_mov_b32_e32 v4, s4
	.loc	0 24 27 is_stmt 1               ; blur.hip:24:27
	s_add_i32 s4, s4, 1
	.loc	0 24 21 is_stmt 0               ; blur.hip:24:21
	v_add_co_u32_e32 v1, vcc, 64, v1
	v_addc_co_u32_e32 v2, vcc, 0, v2, vcc
	s_cmp_eq_u32 s6, s4
	.loc	0 25 5 is_stmt 1                ; blur.hip:25:5
	s_waitcnt vmcnt(0)
	v_lshl_add_u32 v3, v3, 2, s5
	.loc	0 25 31 is_stmt 0               ; blur.hip:25:31
	buffer_store_dword v4, v3, s[0:3], 0 offen
	.loc	0 24 3 is_stmt 1                ; blur.hip:24:3
	s_cbranch_scc0 .LBB1_2
; %bb.3:
	.loc	0 26 15                         ; blur.hip:26:15
	buffer_load_dword v1, off, s[0:3], 0
.LBB1_4:
	.loc	0 26 3                          ; blur.hip:26:3
	v_lshlrev_b32_e32 v0, 2, v0
	.loc	0 26 13 is_stmt 0               ; blur.hip:26:13
	s_waitcnt vmcnt(0)
	global_store_dword v0, v1, s[10:11]
	.loc	0 27 1 is_stmt 1                ; blur.hip:27:1
	s_endpgm
.Ltmp6:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel count
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 1040
		.amdhsa_kernarg_size 20
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 5
		.amdhsa_next_free_sgpr 12
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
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
	.size	count, .Lfunc_end1-count
	.cfi_endproc
                                        ; -- End function
	.set count.num_vgpr, 5
	.set count.num_agpr, 0
	.set count.numbered_sgpr, 12
	.set count.num_named_barrier, 0
	.set count.private_seg_size, 1040
	.set count.uses_vcc, 1
	.set count.uses_flat_scratch, 0
	.set count.has_dyn_sized_stack, 0
	.set count.has_recursion, 0
	.set count.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 148
; TotalNumSgprs: 16
; NumVgprs: 5
; ScratchSize: 1040
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 1
; VGPRBlocks: 1
; NumSGPRsForWavesPerEU: 16
; NumVGPRsForWavesPerEU: 5
; Occupancy: 10
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 6
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.section	.AMDGPU.csdata,"",@progbits
	.type	__hip_cuid_,@object             ; @__hip_cuid_
	.section	.bss,"aw",@nobits
	.globl	__hip_cuid_
__hip_cuid_:
	.byte	0                               ; 0x0
	.size	__hip_cuid_, 1

	.section	.debug_abbrev,"",@progbits
	.byte	1                               ; Abbreviation Code
	.byte	17                              ; DW_TAG_compile_unit
	.byte	1                               ; DW_CHILDREN_yes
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
	.byte	116                             ; DW_AT_rnglists_base
	.byte	23                              ; DW_FORM_sec_offset
	.byte	0                               ; EOM(1)
	.byte	0                               ; EOM(2)
	.byte	2                               ; Abbreviation Code
	.byte	46                              ; DW_TAG_subprogram
	.byte	0                               ; DW_CHILDREN_no
	.byte	3                               ; DW_AT_name
	.byte	37                              ; DW_FORM_strx1
	.byte	32                              ; DW_AT_inline
	.byte	33                              ; DW_FORM_implicit_const
	.byte	1
	.byte	0                               ; EOM(1)
	.byte	0                               ; EOM(2)
	.byte	3                               ; Abbreviation Code
	.byte	46                              ; DW_TAG_subprogram
	.byte	1                               ; DW_CHILDREN_yes
	.byte	17                              ; DW_AT_low_pc
	.byte	27                              ; DW_FORM_addrx
	.byte	18                              ; DW_AT_high_pc
	.byte	6                               ; DW_FORM_data4
	.byte	122                             ; DW_AT_call_all_calls
	.byte	25                              ; DW_FORM_flag_present
	.byte	3                               ; DW_AT_name
	.byte	37                              ; DW_FORM_strx1
	.byte	0                               ; EOM(1)
	.byte	0                               ; EOM(2)
	.byte	4                               ; Abbreviation Code
	.byte	29                              ; DW_TAG_inlined_subroutine
	.byte	0                               ; DW_CHILDREN_no
	.byte	49                              ; DW_AT_abstract_origin
	.byte	19                              ; DW_FORM_ref4
	.byte	85                              ; DW_AT_ranges
	.byte	35                              ; DW_FORM_rnglistx
	.byte	88                              ; DW_AT_call_file
	.byte	11                              ; DW_FORM_data1
	.byte	89                              ; DW_AT_call_line
	.byte	11                              ; DW_FORM_data1
	.byte	87                              ; DW_AT_call_column
	.byte	11                              ; DW_FORM_data1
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
	.byte	1                               ; Abbrev [1] 0xc:0x2f DW_TAG_compile_unit
	.byte	0                               ; DW_AT_producer
	.short	33                              ; DW_AT_language
	.byte	1                               ; DW_AT_name
	.long	.Lstr_offsets_base0             ; DW_AT_str_offsets_base
	.long	.Lline_table_start0             ; DW_AT_stmt_list
	.byte	2                               ; DW_AT_comp_dir
	.byte	0                               ; DW_AT_low_pc
	.long	.Lfunc_end1-.Lfunc_begin0       ; DW_AT_high_pc
	.long	.Laddr_table_base0              ; DW_AT_addr_base
	.long	.Lrnglists_table_base0          ; DW_AT_rnglists_base
	.byte	2                               ; Abbrev [2] 0x27:0x2 DW_TAG_subprogram
	.byte	3                               ; DW_AT_name
                                        ; DW_AT_inline
	.byte	3                               ; Abbrev [3] 0x29:0x11 DW_TAG_subprogram
	.byte	0                               ; DW_AT_low_pc
	.long	.Lfunc_end0-.Lfunc_begin0       ; DW_AT_high_pc
                                        ; DW_AT_call_all_calls
	.byte	4                               ; DW_AT_name
	.byte	4                               ; Abbrev [4] 0x30:0x9 DW_TAG_inlined_subroutine
	.long	39                              ; DW_AT_abstract_origin
	.byte	0                               ; DW_AT_ranges
	.byte	0                               ; DW_AT_call_file
	.byte	16                              ; DW_AT_call_line
	.byte	14                              ; DW_AT_call_column
	.byte	0                               ; End Of Children Mark
	.byte	0                               ; End Of Children Mark
.Ldebug_info_end0:
	.section	.debug_rnglists,"",@progbits
	.long	.Ldebug_list_header_end0-.Ldebug_list_header_start0 ; Length
.Ldebug_list_header_start0:
	.short	5                               ; Version
	.byte	8                               ; Address size
	.byte	0                               ; Segment selector size
	.long	1                               ; Offset entry count
.Lrnglists_table_base0:
	.long	.Ldebug_ranges0-.Lrnglists_table_base0
.Ldebug_ranges0:
	.byte	4                               ; DW_RLE_offset_pair
	.uleb128 .Ltmp1-.Lfunc_begin0           ;   starting offset
	.uleb128 .Ltmp2-.Lfunc_begin0           ;   ending offset
	.byte	4                               ; DW_RLE_offset_pair
	.uleb128 .Ltmp3-.Lfunc_begin0           ;   starting offset
	.uleb128 .Ltmp4-.Lfunc_begin0           ;   ending offset
	.byte	0                               ; DW_RLE_end_of_list
.Ldebug_list_header_end0:
	.section	.debug_str_offsets,"",@progbits
	.long	24                              ; Length of String Offsets Set
	.short	5
	.short	0
.Lstr_offsets_base0:
	.section	.debug_str,"MS",@progbits,1
.Linfo_string0:
	.asciz	"Debian clang version 22.1.8 (1~deb12u1)" ; string offset=0
.Linfo_string1:
	.asciz	"blur.hip"                      ; string offset=40
.Linfo_string2:
	.asciz	"."                             ; string offset=49
.Linfo_string3:
	.asciz	"mix"                           ; string offset=51
.Linfo_string4:
	.asciz	"blur"                          ; string offset=55
	.section	.debug_str_offsets,"",@progbits
	.long	.Linfo_string0
	.long	.Linfo_string1
	.long	.Linfo_string2
	.long	.Linfo_string3
	.long	.Linfo_string4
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
	.addrsig_sym __hip_cuid_
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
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
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .max_flat_workgroup_size: 1024
    .name:           blur
    .private_segment_fixed_size: 172
    .sgpr_count:     16
    .sgpr_spill_count: 0
    .symbol:         blur.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     63
    .vgpr_spill_count: 82
    .wavefront_size: 64
  - .args:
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
    .max_flat_workgroup_size: 1024
    .name:           count
    .private_segment_fixed_size: 1040
    .sgpr_count:     16
    .sgpr_spill_count: 0
    .symbol:         count.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     5
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx900
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
	.section	.debug_line,"",@progbits
.Lline_table_start0:
