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
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v0
	s_waitcnt lgkmcnt(0)
	s_ashr_i32 s3, s2, 31
	v_lshl_add_u64 v[2:3], s[4:5], 0, v[0:1]
	global_load_dword v4, v0, s[4:5]
	s_lshl_b64 s[4:5], s[2:3], 2
	v_lshl_add_u64 v[70:71], v[2:3], 0, s[4:5]
	v_lshl_add_u64 v[118:119], v[70:71], 0, s[4:5]
	v_lshl_add_u64 v[0:1], v[118:119], 0, s[4:5]
	v_lshl_add_u64 v[124:125], v[0:1], 0, s[4:5]
	scratch_store_dwordx2 off, v[0:1], off offset:176 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[124:125], 0, s[4:5]
	v_lshl_add_u64 v[38:39], v[0:1], 0, s[4:5]
	v_lshl_add_u64 v[64:65], v[38:39], 0, s[4:5]
	scratch_store_dwordx2 off, v[0:1], off offset:184 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[64:65], 0, s[4:5]
	scratch_store_dwordx2 off, v[2:3], off offset:192 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[0:1], 0, s[4:5]
	scratch_store_dwordx2 off, v[0:1], off offset:232 ; 8-byte Folded Spill
	global_load_dword v1, v[0:1], off
	s_nop 0
	global_load_dword v0, v[2:3], off
	v_cmp_lt_i64_e64 s[0:1], s[2:3], 1
	scratch_store_dwordx2 off, v[38:39], off offset:216 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[64:65], off offset:224 ; 8-byte Folded Spill
	s_and_b64 vcc, exec, s[0:1]
	s_waitcnt vmcnt(2)
	scratch_store_dwordx2 off, v[0:1], off offset:104 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], off offset:240 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[2:3], 0, s[4:5]
	global_load_dword v3, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:248 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v2, v[0:1], off
	s_waitcnt vmcnt(0)
	scratch_store_dwordx2 off, v[2:3], off offset:80 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], off offset:256 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v3, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:264 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v2, v[0:1], off
	s_waitcnt vmcnt(0)
	scratch_store_dwordx2 off, v[2:3], off offset:88 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], off offset:272 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v5, v[0:1], off
	s_waitcnt vmcnt(0)
	scratch_store_dwordx2 off, v[4:5], off offset:136 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], off offset:280 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v3, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:288 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v2, v[0:1], off
	s_waitcnt vmcnt(0)
	scratch_store_dwordx2 off, v[2:3], off offset:40 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], off offset:296 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v3, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:304 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v2, v[0:1], off
	s_waitcnt vmcnt(0)
	scratch_store_dwordx2 off, v[2:3], off offset:48 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], off offset:312 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v3, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:320 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v2, v[0:1], off
	v_lshl_add_u64 v[82:83], v[0:1], 0, s[4:5]
	scratch_store_dwordx2 off, v[82:83], off offset:336 ; 8-byte Folded Spill
	s_waitcnt vmcnt(1)
	scratch_store_dwordx2 off, v[2:3], off offset:56 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], off offset:328 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[82:83], 0, s[4:5]
	global_load_dword v3, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:344 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v2, v[0:1], off
	s_waitcnt vmcnt(0)
	scratch_store_dwordx2 off, v[2:3], off offset:16 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], off offset:352 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v3, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:360 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v2, v[0:1], off
	s_waitcnt vmcnt(0)
	scratch_store_dwordx2 off, v[2:3], off offset:64 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], off offset:368 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v3, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:376 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v2, v[0:1], off
	s_waitcnt vmcnt(0)
	scratch_store_dwordx2 off, v[2:3], off offset:72 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], off offset:384 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v3, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:392 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v2, v[0:1], off
	s_waitcnt vmcnt(0)
	scratch_store_dwordx2 off, v[2:3], off offset:144 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], off offset:400 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v3, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:408 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v2, v[0:1], off
	s_waitcnt vmcnt(0)
	scratch_store_dwordx2 off, v[2:3], off offset:152 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], off offset:416 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v3, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:424 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v2, v[0:1], off
	s_waitcnt vmcnt(0)
	scratch_store_dwordx2 off, v[2:3], off offset:160 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], off offset:432 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v3, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:440 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v2, v[0:1], off
	s_waitcnt vmcnt(0)
	scratch_store_dwordx2 off, v[2:3], off offset:168 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], off offset:448 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v9, v[0:1], off
	scratch_load_dwordx2 v[2:3], off, off offset:176 ; 8-byte Folded Reload
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:456 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v8, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:464 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v15, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:472 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v14, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:480 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v21, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:488 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v20, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:496 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v27, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:504 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v26, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:512 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v35, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:520 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v34, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:528 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v43, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:536 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v42, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:544 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v51, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:552 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v50, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:560 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v61, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:568 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v60, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:576 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v69, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:584 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v68, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:592 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v79, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:600 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v78, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:608 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v87, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:616 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v86, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:624 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v97, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:632 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v96, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:640 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v105, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:648 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v104, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:656 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v115, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:664 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v114, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:672 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v123, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:680 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v122, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:688 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v5, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:696 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v4, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:704 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v13, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:712 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v12, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:720 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v23, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:728 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v22, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:736 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v31, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:744 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v30, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:752 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v47, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:760 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v46, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:768 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v57, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:776 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v56, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:784 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v73, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:792 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v72, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:800 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v85, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:808 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v84, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:816 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v99, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:824 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v98, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:832 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v111, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:840 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v110, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:848 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v127, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:856 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v126, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:864 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v11, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:872 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v10, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:880 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v25, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:888 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v24, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:896 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v41, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:904 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v40, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:912 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v63, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:920 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v62, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:928 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v81, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:936 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v80, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:944 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v103, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:952 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v102, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:960 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v121, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:968 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v120, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:976 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v17, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:984 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v16, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:992 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v37, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:1000 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v36, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:1008 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v67, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:1016 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v66, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:1024 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v93, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:1032 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	global_load_dword v92, v[0:1], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:1040 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_lshl_add_u64 v[28:29], v[0:1], 0, s[4:5]
	global_load_dword v19, v[0:1], off
	global_load_dword v18, v[28:29], off
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], off offset:1048 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[28:29], off offset:1056 ; 8-byte Folded Spill
	global_load_dword v64, v[64:65], off
	s_waitcnt vmcnt(3)
	v_mov_b64_e32 v[0:1], v[18:19]
	v_lshl_add_u64 v[18:19], v[28:29], 0, s[4:5]
	global_load_dword v29, v[18:19], off
	s_nop 0
	scratch_store_dwordx2 off, v[18:19], off offset:1064 ; 8-byte Folded Spill
	v_lshl_add_u64 v[18:19], v[18:19], 0, s[4:5]
	global_load_dword v28, v[18:19], off
	s_nop 0
	scratch_store_dwordx2 off, v[18:19], off offset:1072 ; 8-byte Folded Spill
	v_lshl_add_u64 v[18:19], v[18:19], 0, s[4:5]
	global_load_dword v75, v[18:19], off
	s_nop 0
	scratch_store_dwordx2 off, v[18:19], off offset:1080 ; 8-byte Folded Spill
	v_lshl_add_u64 v[18:19], v[18:19], 0, s[4:5]
	global_load_dword v74, v[18:19], off
	s_nop 0
	scratch_store_dwordx2 off, v[18:19], off offset:1088 ; 8-byte Folded Spill
	v_lshl_add_u64 v[18:19], v[18:19], 0, s[4:5]
	global_load_dword v117, v[18:19], off
	s_nop 0
	scratch_store_dwordx2 off, v[18:19], off offset:1096 ; 8-byte Folded Spill
	v_lshl_add_u64 v[18:19], v[18:19], 0, s[4:5]
	global_load_dword v116, v[18:19], off
	s_nop 0
	scratch_store_dwordx2 off, v[18:19], off offset:1104 ; 8-byte Folded Spill
	v_lshl_add_u64 v[18:19], v[18:19], 0, s[4:5]
	global_load_dword v49, v[18:19], off
	s_nop 0
	scratch_store_dwordx2 off, v[18:19], off offset:1112 ; 8-byte Folded Spill
	v_lshl_add_u64 v[18:19], v[18:19], 0, s[4:5]
	global_load_dword v48, v[18:19], off
	s_nop 0
	scratch_store_dwordx2 off, v[18:19], off offset:1120 ; 8-byte Folded Spill
	v_lshl_add_u64 v[18:19], v[18:19], 0, s[4:5]
	global_load_dword v109, v[18:19], off
	s_nop 0
	scratch_store_dwordx2 off, v[18:19], off offset:1128 ; 8-byte Folded Spill
	v_lshl_add_u64 v[18:19], v[18:19], 0, s[4:5]
	global_load_dword v108, v[18:19], off
	s_nop 0
	scratch_store_dwordx2 off, v[18:19], off offset:1136 ; 8-byte Folded Spill
	v_lshl_add_u64 v[18:19], v[18:19], 0, s[4:5]
	global_load_dword v55, v[18:19], off
	s_nop 0
	scratch_store_dwordx2 off, v[18:19], off offset:1144 ; 8-byte Folded Spill
	v_lshl_add_u64 v[18:19], v[18:19], 0, s[4:5]
	global_load_dword v54, v[18:19], off
	s_nop 0
	scratch_store_dwordx2 off, v[18:19], off offset:1152 ; 8-byte Folded Spill
	v_lshl_add_u64 v[18:19], v[18:19], 0, s[4:5]
	v_lshl_add_u64 v[94:95], v[18:19], 0, s[4:5]
	v_lshl_add_u64 v[106:107], v[94:95], 0, s[4:5]
	global_load_dword v88, v[94:95], off
	global_load_dword v33, v[106:107], off
	global_load_dword v89, v[18:19], off
	s_nop 0
	scratch_store_dwordx2 off, v[94:95], off offset:1168 ; 8-byte Folded Spill
	v_lshl_add_u64 v[94:95], v[106:107], 0, s[4:5]
	global_load_dword v32, v[94:95], off
	s_waitcnt vmcnt(0)
	scratch_store_dwordx2 off, v[32:33], off ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[94:95], off offset:1184 ; 8-byte Folded Spill
	v_lshl_add_u64 v[32:33], v[94:95], 0, s[4:5]
	v_lshl_add_u64 v[94:95], v[32:33], 0, s[4:5]
	scratch_store_dwordx2 off, v[18:19], off offset:1160 ; 8-byte Folded Spill
	v_mov_b64_e32 v[18:19], v[88:89]
	global_load_dword v89, v[32:33], off
	global_load_dword v88, v[94:95], off
	v_lshl_add_u64 v[112:113], v[94:95], 0, s[4:5]
	s_waitcnt vmcnt(0)
	scratch_store_dwordx2 off, v[88:89], off offset:112 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[94:95], off offset:1200 ; 8-byte Folded Spill
	v_lshl_add_u64 v[88:89], v[112:113], 0, s[4:5]
	global_load_dword v45, v[112:113], off
	global_load_dword v44, v[88:89], off
	v_lshl_add_u64 v[76:77], v[88:89], 0, s[4:5]
	s_waitcnt vmcnt(0)
	scratch_store_dwordx2 off, v[44:45], off offset:8 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[88:89], off offset:1216 ; 8-byte Folded Spill
	v_lshl_add_u64 v[88:89], v[76:77], 0, s[4:5]
	v_lshl_add_u64 v[100:101], v[88:89], 0, s[4:5]
	v_lshl_add_u64 v[94:95], v[100:101], 0, s[4:5]
	v_lshl_add_u64 v[6:7], v[94:95], 0, s[4:5]
	global_load_dword v44, v[88:89], off
	global_load_dword v52, v[94:95], off
	global_load_dword v45, v[76:77], off
	global_load_dword v53, v[100:101], off
	global_load_dword v59, v[6:7], off
	s_nop 0
	scratch_store_dwordx2 off, v[88:89], off offset:1232 ; 8-byte Folded Spill
	v_lshl_add_u64 v[88:89], v[6:7], 0, s[4:5]
	v_lshl_add_u64 v[90:91], v[88:89], 0, s[4:5]
	global_load_dword v58, v[88:89], off
	s_nop 0
	scratch_store_dwordx2 off, v[88:89], off offset:1264 ; 8-byte Folded Spill
	v_lshl_add_u64 v[88:89], v[90:91], 0, s[4:5]
	scratch_store_dwordx2 off, v[94:95], off offset:1248 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[88:89], off offset:1280 ; 8-byte Folded Spill
	global_load_dword v94, v[88:89], off
	s_nop 0
	global_load_dword v89, v[70:71], off
	global_load_dword v88, v[118:119], off
	global_load_dword v95, v[90:91], off
	s_waitcnt vmcnt(1)
	scratch_store_dwordx2 off, v[88:89], off offset:128 ; 8-byte Folded Spill
	global_load_dword v89, v[2:3], off
	s_nop 0
	global_load_dword v88, v[124:125], off
	scratch_load_dwordx2 v[2:3], off, off offset:184 ; 8-byte Folded Reload
	s_waitcnt vmcnt(4)
	scratch_store_dwordx2 off, v[94:95], off offset:120 ; 8-byte Folded Spill
	v_mov_b64_e32 v[94:95], v[118:119]
	v_mov_b64_e32 v[118:119], v[124:125]
	s_waitcnt vmcnt(2)
	scratch_store_dwordx2 off, v[88:89], off offset:32 ; 8-byte Folded Spill
	global_load_dword v88, v[38:39], off
	s_waitcnt vmcnt(3)
	global_load_dword v89, v[2:3], off
	s_nop 0
	scratch_store_dwordx2 off, v[94:95], off offset:200 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[118:119], off offset:208 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[106:107], off offset:1176 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[32:33], off offset:1192 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[112:113], off offset:1208 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[76:77], off offset:1224 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[100:101], off offset:1240 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[6:7], off offset:1256 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[90:91], off offset:1272 ; 8-byte Folded Spill
	s_waitcnt vmcnt(9)
	scratch_store_dwordx2 off, v[88:89], off offset:24 ; 8-byte Folded Spill
	global_load_dword v38, v[82:83], off
	s_cbranch_vccnz .LBB0_4
; %bb.1:
	scratch_store_dwordx2 off, v[70:71], off offset:1296 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[118:119], off, off offset:152 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[124:125], off, off offset:160 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[70:71], off, off offset:168 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[2:3], off, off offset:144 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[88:89], off, off offset:112 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[94:95], off, off offset:120 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[106:107], off, off offset:128 ; 8-byte Folded Reload
	v_mov_b32_e32 v6, v64
	scratch_load_dwordx2 v[90:91], off, off offset:80 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[100:101], off, off offset:88 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[64:65], off, off offset:136 ; 8-byte Folded Reload
	s_waitcnt vmcnt(11)
	v_mov_b32_e32 v76, v38
	scratch_load_dwordx2 v[38:39], off, off offset:104 ; 8-byte Folded Reload
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	s_waitcnt vmcnt(1)
	v_pk_fma_f32 v[82:83], v[6:7], v[64:65], 1.0 op_sel_hi:[0,1,0]
	v_mov_b32_e32 v64, v65
	v_mov_b32_e32 v65, v3
	v_pk_fma_f32 v[6:7], v[76:77], v[64:65], 1.0 op_sel_hi:[0,1,0]
	scratch_store_dwordx2 off, v[6:7], off offset:96 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[6:7], off, off offset:40 ; 8-byte Folded Reload
	v_pk_mov_b32 v[76:77], v[118:119], v[2:3] op_sel:[1,0]
	scratch_load_dwordx2 v[32:33], off, off offset:16 ; 8-byte Folded Reload
	s_waitcnt vmcnt(3)
	v_pk_fma_f32 v[106:107], v[106:107], v[38:39], 1.0 op_sel_hi:[1,1,0]
	s_add_i32 s2, s2, -1
	s_cmp_lg_u32 s2, 0
	scratch_load_dwordx2 v[64:65], off, off offset:8 ; 8-byte Folded Reload
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[112:113], v[38:39], v[6:7], 1.0 op_sel_hi:[1,1,0]
	scratch_load_dwordx2 v[38:39], off, off offset:32 ; 8-byte Folded Reload
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[6:7], v[6:7], v[32:33], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[6:7], off offset:40 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[6:7], off, off offset:48 ; 8-byte Folded Reload
	v_pk_fma_f32 v[32:33], v[32:33], v[76:77], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[32:33], off offset:16 ; 8-byte Folded Spill
	v_pk_mov_b32 v[76:77], v[124:125], v[118:119] op_sel:[1,0]
	scratch_store_dwordx2 off, v[112:113], off offset:104 ; 8-byte Folded Spill
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[38:39], v[38:39], v[90:91], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[38:39], off offset:32 ; 8-byte Folded Spill
	s_waitcnt vmcnt(3)
	v_pk_fma_f32 v[32:33], v[90:91], v[6:7], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[32:33], off offset:80 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[32:33], off, off offset:64 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[6:7], v[6:7], v[32:33], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[6:7], off offset:48 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[6:7], off, off offset:56 ; 8-byte Folded Reload
	v_pk_fma_f32 v[32:33], v[32:33], v[76:77], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[32:33], off offset:64 ; 8-byte Folded Spill
	v_pk_mov_b32 v[76:77], v[70:71], v[124:125] op_sel:[1,0]
	s_waitcnt vmcnt(1)
	v_pk_fma_f32 v[32:33], v[100:101], v[6:7], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[32:33], off offset:88 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[32:33], off, off offset:72 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[6:7], v[6:7], v[32:33], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[6:7], off offset:56 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[6:7], off, off   ; 8-byte Folded Reload
	v_pk_fma_f32 v[32:33], v[32:33], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[8:9], v[70:71] op_sel:[1,0]
	scratch_store_dwordx2 off, v[32:33], off offset:72 ; 8-byte Folded Spill
	v_pk_fma_f32 v[2:3], v[2:3], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[14:15], v[8:9] op_sel:[1,0]
	v_mov_b64_e32 v[32:33], v[82:83]
	v_pk_fma_f32 v[118:119], v[118:119], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[20:21], v[14:15] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[124:125], v[124:125], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[26:27], v[20:21] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[70:71], v[70:71], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[34:35], v[26:27] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[8:9], v[8:9], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[42:43], v[34:35] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[14:15], v[14:15], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[50:51], v[42:43] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[20:21], v[20:21], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[60:61], v[50:51] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[26:27], v[26:27], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[68:69], v[60:61] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[34:35], v[34:35], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[78:79], v[68:69] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[42:43], v[42:43], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[86:87], v[78:79] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[50:51], v[50:51], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[96:97], v[86:87] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[60:61], v[60:61], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[104:105], v[96:97] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[68:69], v[68:69], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[114:115], v[104:105] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[78:79], v[78:79], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[122:123], v[114:115] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[86:87], v[86:87], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[4:5], v[122:123] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[96:97], v[96:97], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[12:13], v[4:5] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[104:105], v[104:105], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[22:23], v[12:13] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[114:115], v[114:115], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[30:31], v[22:23] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[122:123], v[122:123], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[46:47], v[30:31] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[4:5], v[4:5], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[56:57], v[46:47] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[12:13], v[12:13], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[72:73], v[56:57] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[22:23], v[22:23], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[84:85], v[72:73] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[30:31], v[30:31], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[98:99], v[84:85] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[46:47], v[46:47], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[110:111], v[98:99] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[56:57], v[56:57], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[126:127], v[110:111] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[72:73], v[72:73], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[10:11], v[126:127] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[84:85], v[84:85], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[24:25], v[10:11] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[98:99], v[98:99], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[40:41], v[24:25] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[110:111], v[110:111], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[62:63], v[40:41] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[126:127], v[126:127], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[80:81], v[62:63] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[10:11], v[10:11], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[102:103], v[80:81] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[24:25], v[24:25], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[120:121], v[102:103] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[40:41], v[40:41], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[16:17], v[120:121] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[62:63], v[62:63], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[36:37], v[16:17] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[80:81], v[80:81], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[66:67], v[36:37] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[102:103], v[102:103], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[92:93], v[66:67] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[120:121], v[120:121], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[0:1], v[92:93] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[16:17], v[16:17], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[28:29], v[0:1] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[36:37], v[36:37], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[74:75], v[28:29] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[66:67], v[66:67], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[116:117], v[74:75] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[92:93], v[92:93], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[48:49], v[116:117] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[0:1], v[0:1], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[108:109], v[48:49] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[28:29], v[28:29], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[54:55], v[108:109] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[74:75], v[74:75], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[18:19], v[54:55] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[116:117], v[116:117], v[76:77], 1.0 op_sel_hi:[1,1,0]
	s_waitcnt vmcnt(1)
	v_pk_mov_b32 v[76:77], v[6:7], v[18:19] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[48:49], v[48:49], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[88:89], v[6:7] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[108:109], v[108:109], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[64:65], v[88:89] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[54:55], v[54:55], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[44:45], v[64:65] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[18:19], v[18:19], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[52:53], v[44:45] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[6:7], v[6:7], v[76:77], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[6:7], off  ; 8-byte Folded Spill
	scratch_load_dwordx2 v[6:7], off, off offset:24 ; 8-byte Folded Reload
	v_pk_mov_b32 v[76:77], v[58:59], v[52:53] op_sel:[1,0]
	v_pk_fma_f32 v[52:53], v[52:53], v[106:107], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[88:89], v[88:89], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[76:77], v[94:95], v[58:59] op_sel:[1,0]
	v_pk_fma_f32 v[58:59], v[58:59], v[38:39], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[64:65], v[64:65], v[76:77], 1.0 op_sel_hi:[1,1,0]
	v_mov_b32_e32 v76, v82
	v_mov_b32_e32 v77, v94
	v_pk_fma_f32 v[44:45], v[44:45], v[76:77], 1.0 op_sel_hi:[1,1,0]
	scratch_load_dwordx2 v[76:77], off, off offset:96 ; 8-byte Folded Reload
	v_mov_b32_e32 v38, v112
	scratch_store_dwordx2 off, v[64:65], off offset:8 ; 8-byte Folded Spill
	v_mov_b32_e32 v64, v82
	v_mov_b32_e32 v39, v113
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[6:7], v[6:7], v[100:101], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[6:7], off offset:24 ; 8-byte Folded Spill
	v_pk_fma_f32 v[94:95], v[94:95], v[6:7], 1.0 op_sel_hi:[1,1,0]
	scratch_load_dwordx2 v[90:91], off, off offset:80 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[6:7], off, off offset:88 ; 8-byte Folded Reload
	s_waitcnt vmcnt(4)
	v_mov_b32_e32 v65, v76
	s_waitcnt vmcnt(0)
	v_mov_b32_e32 v100, v6
	v_mov_b64_e32 v[112:113], v[6:7]
	v_mov_b32_e32 v101, v7
	v_mov_b32_e32 v6, v83
	v_mov_b64_e32 v[82:83], v[76:77]
	v_mov_b32_e32 v76, v77
	s_cbranch_scc1 .LBB0_2
; %bb.3:
	scratch_store_dwordx2 off, v[106:107], off offset:128 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[94:95], off offset:120 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[88:89], off offset:112 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], off offset:144 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[70:71], off offset:168 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[124:125], off offset:160 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[118:119], off offset:152 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[76:77], off, off offset:192 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[70:71], off, off offset:1296 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[100:101], off, off ; 8-byte Folded Reload
	scratch_load_dwordx2 v[6:7], off, off offset:8 ; 8-byte Folded Reload
	v_mov_b32_e32 v38, v33
	scratch_store_dwordx2 off, v[38:39], off offset:1288 ; 8-byte Folded Spill
	v_mov_b64_e32 v[64:65], v[112:113]
	v_mov_b32_e32 v33, v82
	v_mov_b32_e32 v38, v83
	scratch_store_dwordx2 off, v[64:65], off offset:88 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[32:33], off offset:136 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[38:39], off offset:96 ; 8-byte Folded Spill
	s_branch .LBB0_5
.LBB0_4:
	scratch_load_dwordx2 v[100:101], off, off ; 8-byte Folded Reload
	scratch_load_dwordx2 v[6:7], off, off offset:8 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[76:77], off, off offset:192 ; 8-byte Folded Reload
	s_nop 0
	scratch_store_dwordx2 off, v[64:65], off offset:1288 ; 8-byte Folded Spill
	s_waitcnt vmcnt(4)
	scratch_store_dwordx2 off, v[38:39], off offset:96 ; 8-byte Folded Spill
.LBB0_5:
	s_waitcnt vmcnt(6)
	v_mov_b64_e32 v[88:89], v[70:71]
	s_waitcnt vmcnt(3)
	scratch_store_dwordx2 off, v[6:7], off offset:8 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[100:101], off ; 8-byte Folded Spill
	scratch_load_dwordx2 v[100:101], off, off offset:40 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[38:39], off, off offset:48 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[32:33], off, off offset:56 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[64:65], off, off offset:16 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[106:107], off, off offset:64 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[112:113], off, off offset:72 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[118:119], off, off offset:152 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[124:125], off, off offset:160 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[70:71], off, off offset:168 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[2:3], off, off offset:144 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[82:83], off, off offset:112 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[90:91], off, off offset:120 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[94:95], off, off offset:136 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[6:7], off, off offset:128 ; 8-byte Folded Reload
	s_waitcnt vmcnt(1)
	global_store_dword v[76:77], v94, off
	scratch_load_dwordx2 v[76:77], off, off offset:200 ; 8-byte Folded Reload
	s_waitcnt vmcnt(2)
	global_store_dword v[88:89], v7, off
	s_waitcnt vmcnt(1)
	global_store_dword v[76:77], v6, off
	scratch_load_dwordx2 v[6:7], off, off offset:32 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[76:77], off, off offset:176 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[76:77], v7, off
	scratch_load_dwordx2 v[76:77], off, off offset:208 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[76:77], v6, off
	scratch_load_dwordx2 v[6:7], off, off offset:184 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[76:77], off, off offset:24 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v77, off
	scratch_load_dwordx2 v[6:7], off, off offset:216 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v76, off
	scratch_load_dwordx2 v[6:7], off, off offset:224 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[76:77], off, off offset:1288 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v76, off
	scratch_load_dwordx2 v[6:7], off, off offset:232 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[88:89], off, off offset:104 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v89, off
	scratch_load_dwordx2 v[6:7], off, off offset:240 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v88, off
	scratch_load_dwordx2 v[6:7], off, off offset:248 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[88:89], off, off offset:80 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v89, off
	scratch_load_dwordx2 v[6:7], off, off offset:256 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v88, off
	scratch_load_dwordx2 v[6:7], off, off offset:264 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[88:89], off, off offset:88 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v89, off
	scratch_load_dwordx2 v[6:7], off, off offset:272 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v88, off
	scratch_load_dwordx2 v[6:7], off, off offset:280 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v95, off
	scratch_load_dwordx2 v[6:7], off, off offset:288 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v101, off
	scratch_load_dwordx2 v[6:7], off, off offset:296 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v100, off
	scratch_load_dwordx2 v[6:7], off, off offset:304 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v39, off
	scratch_load_dwordx2 v[6:7], off, off offset:312 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v38, off
	scratch_load_dwordx2 v[6:7], off, off offset:320 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v33, off
	scratch_load_dwordx2 v[6:7], off, off offset:328 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v32, off
	scratch_load_dwordx2 v[6:7], off, off offset:336 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[32:33], off, off offset:96 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v32, off
	scratch_load_dwordx2 v[6:7], off, off offset:344 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v65, off
	scratch_load_dwordx2 v[6:7], off, off offset:352 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v64, off
	scratch_load_dwordx2 v[6:7], off, off offset:360 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v107, off
	scratch_load_dwordx2 v[6:7], off, off offset:368 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v106, off
	scratch_load_dwordx2 v[6:7], off, off offset:376 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v113, off
	scratch_load_dwordx2 v[6:7], off, off offset:384 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v112, off
	scratch_load_dwordx2 v[6:7], off, off offset:392 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v3, off
	scratch_load_dwordx2 v[6:7], off, off offset:400 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v2, off
	scratch_load_dwordx2 v[6:7], off, off offset:408 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, off offset:448 ; 8-byte Folded Reload
	s_waitcnt vmcnt(1)
	global_store_dword v[6:7], v119, off
	scratch_load_dwordx2 v[6:7], off, off offset:416 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v118, off
	scratch_load_dwordx2 v[6:7], off, off offset:424 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v125, off
	scratch_load_dwordx2 v[6:7], off, off offset:432 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v124, off
	scratch_load_dwordx2 v[6:7], off, off offset:440 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[6:7], v71, off
	global_store_dword v[2:3], v70, off
	scratch_load_dwordx2 v[2:3], off, off offset:456 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v9, off
	scratch_load_dwordx2 v[2:3], off, off offset:464 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v8, off
	scratch_load_dwordx2 v[2:3], off, off offset:472 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v15, off
	scratch_load_dwordx2 v[2:3], off, off offset:480 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v14, off
	scratch_load_dwordx2 v[2:3], off, off offset:488 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v21, off
	scratch_load_dwordx2 v[2:3], off, off offset:496 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v20, off
	scratch_load_dwordx2 v[2:3], off, off offset:504 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v27, off
	scratch_load_dwordx2 v[2:3], off, off offset:512 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v26, off
	scratch_load_dwordx2 v[2:3], off, off offset:520 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v35, off
	scratch_load_dwordx2 v[2:3], off, off offset:528 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v34, off
	scratch_load_dwordx2 v[2:3], off, off offset:536 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v43, off
	scratch_load_dwordx2 v[2:3], off, off offset:544 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v42, off
	scratch_load_dwordx2 v[2:3], off, off offset:552 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v51, off
	scratch_load_dwordx2 v[2:3], off, off offset:560 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v50, off
	scratch_load_dwordx2 v[2:3], off, off offset:568 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v61, off
	scratch_load_dwordx2 v[2:3], off, off offset:576 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v60, off
	scratch_load_dwordx2 v[2:3], off, off offset:584 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v69, off
	scratch_load_dwordx2 v[2:3], off, off offset:592 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v68, off
	scratch_load_dwordx2 v[2:3], off, off offset:600 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v79, off
	scratch_load_dwordx2 v[2:3], off, off offset:608 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v78, off
	scratch_load_dwordx2 v[2:3], off, off offset:616 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v87, off
	scratch_load_dwordx2 v[2:3], off, off offset:624 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v86, off
	scratch_load_dwordx2 v[2:3], off, off offset:632 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v97, off
	scratch_load_dwordx2 v[2:3], off, off offset:640 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v96, off
	scratch_load_dwordx2 v[2:3], off, off offset:648 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v105, off
	scratch_load_dwordx2 v[2:3], off, off offset:656 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v104, off
	scratch_load_dwordx2 v[2:3], off, off offset:664 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v115, off
	scratch_load_dwordx2 v[2:3], off, off offset:672 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v114, off
	scratch_load_dwordx2 v[2:3], off, off offset:680 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v123, off
	scratch_load_dwordx2 v[2:3], off, off offset:688 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v122, off
	scratch_load_dwordx2 v[2:3], off, off offset:696 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v5, off
	scratch_load_dwordx2 v[2:3], off, off offset:704 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v4, off
	scratch_load_dwordx2 v[2:3], off, off offset:712 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v13, off
	scratch_load_dwordx2 v[2:3], off, off offset:720 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v12, off
	scratch_load_dwordx2 v[2:3], off, off offset:728 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v23, off
	scratch_load_dwordx2 v[2:3], off, off offset:736 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v22, off
	scratch_load_dwordx2 v[2:3], off, off offset:744 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v31, off
	scratch_load_dwordx2 v[2:3], off, off offset:752 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v30, off
	scratch_load_dwordx2 v[2:3], off, off offset:760 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v47, off
	scratch_load_dwordx2 v[2:3], off, off offset:768 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v46, off
	scratch_load_dwordx2 v[2:3], off, off offset:776 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v57, off
	scratch_load_dwordx2 v[2:3], off, off offset:784 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v56, off
	scratch_load_dwordx2 v[2:3], off, off offset:792 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v73, off
	scratch_load_dwordx2 v[2:3], off, off offset:800 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v72, off
	scratch_load_dwordx2 v[2:3], off, off offset:808 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v85, off
	scratch_load_dwordx2 v[2:3], off, off offset:816 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v84, off
	scratch_load_dwordx2 v[2:3], off, off offset:824 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v99, off
	scratch_load_dwordx2 v[2:3], off, off offset:832 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v98, off
	scratch_load_dwordx2 v[2:3], off, off offset:840 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v111, off
	scratch_load_dwordx2 v[2:3], off, off offset:848 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v110, off
	scratch_load_dwordx2 v[2:3], off, off offset:856 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v127, off
	scratch_load_dwordx2 v[2:3], off, off offset:864 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v126, off
	scratch_load_dwordx2 v[2:3], off, off offset:872 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v11, off
	scratch_load_dwordx2 v[2:3], off, off offset:880 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v10, off
	scratch_load_dwordx2 v[2:3], off, off offset:888 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v25, off
	scratch_load_dwordx2 v[2:3], off, off offset:896 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v24, off
	scratch_load_dwordx2 v[2:3], off, off offset:904 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v41, off
	scratch_load_dwordx2 v[2:3], off, off offset:912 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v40, off
	scratch_load_dwordx2 v[2:3], off, off offset:920 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v63, off
	scratch_load_dwordx2 v[2:3], off, off offset:928 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v62, off
	scratch_load_dwordx2 v[2:3], off, off offset:936 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v81, off
	scratch_load_dwordx2 v[2:3], off, off offset:944 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v80, off
	scratch_load_dwordx2 v[2:3], off, off offset:952 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v103, off
	scratch_load_dwordx2 v[2:3], off, off offset:960 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v102, off
	scratch_load_dwordx2 v[2:3], off, off offset:968 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v121, off
	scratch_load_dwordx2 v[2:3], off, off offset:976 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v120, off
	scratch_load_dwordx2 v[2:3], off, off offset:984 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v17, off
	scratch_load_dwordx2 v[2:3], off, off offset:992 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v16, off
	scratch_load_dwordx2 v[2:3], off, off offset:1000 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v37, off
	scratch_load_dwordx2 v[2:3], off, off offset:1008 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v36, off
	scratch_load_dwordx2 v[2:3], off, off offset:1016 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v67, off
	scratch_load_dwordx2 v[2:3], off, off offset:1024 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v66, off
	scratch_load_dwordx2 v[2:3], off, off offset:1032 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v93, off
	scratch_load_dwordx2 v[2:3], off, off offset:1040 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v92, off
	scratch_load_dwordx2 v[2:3], off, off offset:1048 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v1, off
	scratch_load_dwordx2 v[2:3], off, off offset:1056 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[2:3], v0, off
	scratch_load_dwordx2 v[0:1], off, off offset:1064 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v29, off
	scratch_load_dwordx2 v[0:1], off, off offset:1072 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v28, off
	scratch_load_dwordx2 v[0:1], off, off offset:1080 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v75, off
	scratch_load_dwordx2 v[0:1], off, off offset:1088 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v74, off
	scratch_load_dwordx2 v[0:1], off, off offset:1096 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v117, off
	scratch_load_dwordx2 v[0:1], off, off offset:1104 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v116, off
	scratch_load_dwordx2 v[0:1], off, off offset:1112 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v49, off
	scratch_load_dwordx2 v[0:1], off, off offset:1120 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v48, off
	scratch_load_dwordx2 v[0:1], off, off offset:1128 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v109, off
	scratch_load_dwordx2 v[0:1], off, off offset:1136 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v108, off
	scratch_load_dwordx2 v[0:1], off, off offset:1144 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v55, off
	scratch_load_dwordx2 v[0:1], off, off offset:1152 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v54, off
	scratch_load_dwordx2 v[0:1], off, off offset:1160 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v19, off
	scratch_load_dwordx2 v[0:1], off, off offset:1168 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v18, off
	scratch_load_dwordx2 v[2:3], off, off   ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[0:1], off, off offset:1176 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v3, off
	scratch_load_dwordx2 v[0:1], off, off offset:1184 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v2, off
	scratch_load_dwordx2 v[0:1], off, off offset:1192 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v83, off
	scratch_load_dwordx2 v[0:1], off, off offset:1200 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v82, off
	scratch_load_dwordx2 v[2:3], off, off offset:8 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[0:1], off, off offset:1208 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v3, off
	scratch_load_dwordx2 v[0:1], off, off offset:1216 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v2, off
	scratch_load_dwordx2 v[0:1], off, off offset:1224 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v45, off
	scratch_load_dwordx2 v[0:1], off, off offset:1232 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v44, off
	scratch_load_dwordx2 v[0:1], off, off offset:1240 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v53, off
	scratch_load_dwordx2 v[0:1], off, off offset:1248 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v52, off
	scratch_load_dwordx2 v[0:1], off, off offset:1256 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v59, off
	scratch_load_dwordx2 v[0:1], off, off offset:1264 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v58, off
	scratch_load_dwordx2 v[0:1], off, off offset:1272 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v91, off
	scratch_load_dwordx2 v[0:1], off, off offset:1280 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dword v[0:1], v90, off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _Z1kPfi
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 1308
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
		.amdhsa_next_free_vgpr 128
		.amdhsa_next_free_sgpr 6
		.amdhsa_accum_offset 128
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
	.set _Z1kPfi.num_vgpr, 128
	.set _Z1kPfi.num_agpr, 0
	.set _Z1kPfi.numbered_sgpr, 6
	.set _Z1kPfi.num_named_barrier, 0
	.set _Z1kPfi.private_seg_size, 1308
	.set _Z1kPfi.uses_vcc, 1
	.set _Z1kPfi.uses_flat_scratch, 0
	.set _Z1kPfi.has_dyn_sized_stack, 0
	.set _Z1kPfi.has_recursion, 0
	.set _Z1kPfi.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 8996
; TotalNumSgprs: 12
; NumVgprs: 128
; NumAgprs: 0
; TotalNumVgprs: 128
; ScratchSize: 1308
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 1
; VGPRBlocks: 15
; NumSGPRsForWavesPerEU: 12
; NumVGPRsForWavesPerEU: 128
; AccumOffset: 128
; Occupancy: 4
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 31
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
    .max_flat_workgroup_size: 1024
    .name:           _Z1kPfi
    .private_segment_fixed_size: 1308
    .sgpr_count:     12
    .sgpr_spill_count: 0
    .symbol:         _Z1kPfi.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     128
    .vgpr_spill_count: 380
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
