	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.text
	.hidden	variance                        ; -- Begin function variance
	.globl	variance
	.p2align	2
	.type	variance,@function
variance:                               ; @variance
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	buffer_store_dword v40, off, s[0:3], s32 offset:76 ; 4-byte Folded Spill
	buffer_store_dword v41, off, s[0:3], s32 offset:72 ; 4-byte Folded Spill
	buffer_store_dword v42, off, s[0:3], s32 offset:68 ; 4-byte Folded Spill
	buffer_store_dword v43, off, s[0:3], s32 offset:64 ; 4-byte Folded Spill
	buffer_store_dword v44, off, s[0:3], s32 offset:60 ; 4-byte Folded Spill
	buffer_store_dword v45, off, s[0:3], s32 offset:56 ; 4-byte Folded Spill
	buffer_store_dword v46, off, s[0:3], s32 offset:52 ; 4-byte Folded Spill
	buffer_store_dword v47, off, s[0:3], s32 offset:48 ; 4-byte Folded Spill
	buffer_store_dword v56, off, s[0:3], s32 offset:44 ; 4-byte Folded Spill
	buffer_store_dword v57, off, s[0:3], s32 offset:40 ; 4-byte Folded Spill
	buffer_store_dword v58, off, s[0:3], s32 offset:36 ; 4-byte Folded Spill
	buffer_store_dword v59, off, s[0:3], s32 offset:32 ; 4-byte Folded Spill
	buffer_store_dword v60, off, s[0:3], s32 offset:28 ; 4-byte Folded Spill
	buffer_store_dword v61, off, s[0:3], s32 offset:24 ; 4-byte Folded Spill
	buffer_store_dword v62, off, s[0:3], s32 offset:20 ; 4-byte Folded Spill
	buffer_store_dword v63, off, s[0:3], s32 offset:16 ; 4-byte Folded Spill
	buffer_store_dword v72, off, s[0:3], s32 offset:12 ; 4-byte Folded Spill
	buffer_store_dword v73, off, s[0:3], s32 offset:8 ; 4-byte Folded Spill
	buffer_store_dword v74, off, s[0:3], s32 offset:4 ; 4-byte Folded Spill
	buffer_store_dword v75, off, s[0:3], s32 ; 4-byte Folded Spill
	global_load_dwordx4 v[72:75], v[0:1], off
	s_nop 0
	global_load_dwordx4 v[60:63], v[0:1], off offset:16
	global_load_dwordx4 v[56:59], v[0:1], off offset:32
	global_load_dwordx4 v[38:41], v[0:1], off offset:48
	global_load_dwordx4 v[42:45], v[0:1], off offset:64
	global_load_dwordx4 v[116:119], v[0:1], off offset:80
	global_load_dwordx4 v[112:115], v[0:1], off offset:96
	global_load_dwordx4 v[96:99], v[0:1], off offset:112
	global_load_dwordx4 v[100:103], v[0:1], off offset:128
	global_load_dwordx4 v[84:87], v[0:1], off offset:144
	global_load_dwordx4 v[80:83], v[0:1], off offset:160
	global_load_dwordx4 v[64:67], v[0:1], off offset:176
	global_load_dwordx4 v[68:71], v[0:1], off offset:192
	global_load_dwordx4 v[2:5], v[0:1], off offset:208
	global_load_dwordx4 v[26:29], v[0:1], off offset:224
	global_load_dwordx4 v[22:25], v[0:1], off offset:240
	global_load_dwordx4 v[18:21], v[0:1], off offset:256
	global_load_dwordx4 v[14:17], v[0:1], off offset:272
	global_load_dwordx4 v[10:13], v[0:1], off offset:288
	global_load_dwordx4 v[6:9], v[0:1], off offset:304
	global_load_dwordx4 v[52:55], v[0:1], off offset:320
	global_load_dwordx4 v[48:51], v[0:1], off offset:336
	global_load_dwordx4 v[34:37], v[0:1], off offset:352
	global_load_dwordx4 v[30:33], v[0:1], off offset:368
	s_waitcnt vmcnt(23)
	v_add_f32_e32 v0, 0, v72
	v_add_f32_e32 v0, v0, v73
	v_add_f32_e32 v0, v0, v74
	v_add_f32_e32 v0, v0, v75
	s_waitcnt vmcnt(22)
	v_add_f32_e32 v0, v0, v60
	v_add_f32_e32 v0, v0, v61
	v_add_f32_e32 v0, v0, v62
	v_add_f32_e32 v0, v0, v63
	s_waitcnt vmcnt(21)
	v_add_f32_e32 v0, v0, v56
	v_add_f32_e32 v0, v0, v57
	v_add_f32_e32 v0, v0, v58
	v_add_f32_e32 v0, v0, v59
	s_waitcnt vmcnt(20)
	v_add_f32_e32 v0, v0, v38
	v_add_f32_e32 v0, v0, v39
	v_add_f32_e32 v0, v0, v40
	v_add_f32_e32 v0, v0, v41
	s_waitcnt vmcnt(19)
	v_add_f32_e32 v0, v0, v42
	v_add_f32_e32 v0, v0, v43
	v_add_f32_e32 v0, v0, v44
	v_add_f32_e32 v0, v0, v45
	s_waitcnt vmcnt(18)
	v_add_f32_e32 v0, v0, v116
	v_add_f32_e32 v0, v0, v117
	v_add_f32_e32 v0, v0, v118
	v_add_f32_e32 v0, v0, v119
	s_waitcnt vmcnt(17)
	v_add_f32_e32 v0, v0, v112
	v_add_f32_e32 v0, v0, v113
	v_add_f32_e32 v0, v0, v114
	v_add_f32_e32 v0, v0, v115
	s_waitcnt vmcnt(16)
	v_add_f32_e32 v0, v0, v96
	v_add_f32_e32 v0, v0, v97
	v_add_f32_e32 v0, v0, v98
	v_add_f32_e32 v0, v0, v99
	s_waitcnt vmcnt(15)
	v_add_f32_e32 v0, v0, v100
	v_add_f32_e32 v0, v0, v101
	v_add_f32_e32 v0, v0, v102
	v_add_f32_e32 v0, v0, v103
	s_waitcnt vmcnt(14)
	v_add_f32_e32 v0, v0, v84
	v_add_f32_e32 v0, v0, v85
	v_add_f32_e32 v0, v0, v86
	v_add_f32_e32 v0, v0, v87
	s_waitcnt vmcnt(13)
	v_add_f32_e32 v0, v0, v80
	v_add_f32_e32 v0, v0, v81
	v_add_f32_e32 v0, v0, v82
	v_add_f32_e32 v0, v0, v83
	s_waitcnt vmcnt(12)
	v_add_f32_e32 v0, v0, v64
	v_add_f32_e32 v0, v0, v65
	v_add_f32_e32 v0, v0, v66
	v_add_f32_e32 v0, v0, v67
	s_waitcnt vmcnt(11)
	v_add_f32_e32 v0, v0, v68
	v_add_f32_e32 v0, v0, v69
	v_add_f32_e32 v0, v0, v70
	v_add_f32_e32 v0, v0, v71
	s_waitcnt vmcnt(10)
	v_add_f32_e32 v0, v0, v2
	v_add_f32_e32 v0, v0, v3
	v_add_f32_e32 v0, v0, v4
	v_add_f32_e32 v0, v0, v5
	s_waitcnt vmcnt(9)
	v_add_f32_e32 v0, v0, v26
	v_add_f32_e32 v0, v0, v27
	v_add_f32_e32 v0, v0, v28
	v_add_f32_e32 v0, v0, v29
	s_waitcnt vmcnt(8)
	v_add_f32_e32 v0, v0, v22
	v_add_f32_e32 v0, v0, v23
	v_add_f32_e32 v0, v0, v24
	v_add_f32_e32 v0, v0, v25
	s_waitcnt vmcnt(7)
	v_add_f32_e32 v0, v0, v18
	v_add_f32_e32 v0, v0, v19
	v_add_f32_e32 v0, v0, v20
	v_add_f32_e32 v0, v0, v21
	s_waitcnt vmcnt(6)
	v_add_f32_e32 v0, v0, v14
	v_add_f32_e32 v0, v0, v15
	v_add_f32_e32 v0, v0, v16
	v_add_f32_e32 v0, v0, v17
	s_waitcnt vmcnt(5)
	v_add_f32_e32 v0, v0, v10
	v_add_f32_e32 v0, v0, v11
	v_add_f32_e32 v0, v0, v12
	v_add_f32_e32 v0, v0, v13
	s_waitcnt vmcnt(4)
	v_add_f32_e32 v0, v0, v6
	v_add_f32_e32 v0, v0, v7
	v_add_f32_e32 v0, v0, v8
	v_add_f32_e32 v0, v0, v9
	s_waitcnt vmcnt(3)
	v_add_f32_e32 v0, v0, v52
	v_add_f32_e32 v0, v0, v53
	v_add_f32_e32 v0, v0, v54
	v_add_f32_e32 v0, v0, v55
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v0, v0, v48
	v_add_f32_e32 v0, v0, v49
	v_add_f32_e32 v0, v0, v50
	v_add_f32_e32 v0, v0, v51
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v0, v0, v34
	v_add_f32_e32 v0, v0, v35
	v_add_f32_e32 v0, v0, v36
	v_add_f32_e32 v0, v0, v37
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v0, v0, v30
	v_add_f32_e32 v0, v0, v31
	v_add_f32_e32 v0, v0, v32
	v_add_f32_e32 v0, v0, v33
	v_frexp_exp_i32_f32_e32 v1, v0
	v_frexp_mant_f32_e32 v0, v0
	v_mul_f32_e32 v0, 0x3faaaaab, v0
	v_add_u32_e32 v1, -7, v1
	v_ldexp_f32 v1, v0, v1
	v_sub_f32_e32 v0, v72, v1
	v_sub_f32_e32 v46, v73, v1
	v_fma_f32 v0, v0, v0, 0
	v_sub_f32_e32 v47, v74, v1
	v_fmac_f32_e32 v0, v46, v46
	v_sub_f32_e32 v72, v75, v1
	v_fmac_f32_e32 v0, v47, v47
	v_sub_f32_e32 v60, v60, v1
	v_fmac_f32_e32 v0, v72, v72
	v_sub_f32_e32 v61, v61, v1
	v_fmac_f32_e32 v0, v60, v60
	v_sub_f32_e32 v62, v62, v1
	v_fmac_f32_e32 v0, v61, v61
	v_sub_f32_e32 v63, v63, v1
	v_fmac_f32_e32 v0, v62, v62
	v_sub_f32_e32 v56, v56, v1
	v_fmac_f32_e32 v0, v63, v63
	v_sub_f32_e32 v57, v57, v1
	v_fmac_f32_e32 v0, v56, v56
	v_sub_f32_e32 v58, v58, v1
	v_fmac_f32_e32 v0, v57, v57
	v_sub_f32_e32 v59, v59, v1
	v_fmac_f32_e32 v0, v58, v58
	v_sub_f32_e32 v38, v38, v1
	v_fmac_f32_e32 v0, v59, v59
	v_sub_f32_e32 v39, v39, v1
	v_fmac_f32_e32 v0, v38, v38
	v_sub_f32_e32 v40, v40, v1
	v_fmac_f32_e32 v0, v39, v39
	v_sub_f32_e32 v41, v41, v1
	v_fmac_f32_e32 v0, v40, v40
	v_sub_f32_e32 v42, v42, v1
	v_fmac_f32_e32 v0, v41, v41
	v_sub_f32_e32 v43, v43, v1
	v_fmac_f32_e32 v0, v42, v42
	v_sub_f32_e32 v44, v44, v1
	v_fmac_f32_e32 v0, v43, v43
	v_sub_f32_e32 v45, v45, v1
	v_fmac_f32_e32 v0, v44, v44
	v_fmac_f32_e32 v0, v45, v45
	buffer_load_dword v75, off, s[0:3], s32 ; 4-byte Folded Reload
	buffer_load_dword v74, off, s[0:3], s32 offset:4 ; 4-byte Folded Reload
	buffer_load_dword v73, off, s[0:3], s32 offset:8 ; 4-byte Folded Reload
	buffer_load_dword v72, off, s[0:3], s32 offset:12 ; 4-byte Folded Reload
	buffer_load_dword v63, off, s[0:3], s32 offset:16 ; 4-byte Folded Reload
	buffer_load_dword v62, off, s[0:3], s32 offset:20 ; 4-byte Folded Reload
	buffer_load_dword v61, off, s[0:3], s32 offset:24 ; 4-byte Folded Reload
	buffer_load_dword v60, off, s[0:3], s32 offset:28 ; 4-byte Folded Reload
	buffer_load_dword v59, off, s[0:3], s32 offset:32 ; 4-byte Folded Reload
	buffer_load_dword v58, off, s[0:3], s32 offset:36 ; 4-byte Folded Reload
	buffer_load_dword v57, off, s[0:3], s32 offset:40 ; 4-byte Folded Reload
	buffer_load_dword v56, off, s[0:3], s32 offset:44 ; 4-byte Folded Reload
	buffer_load_dword v47, off, s[0:3], s32 offset:48 ; 4-byte Folded Reload
	buffer_load_dword v46, off, s[0:3], s32 offset:52 ; 4-byte Folded Reload
	buffer_load_dword v45, off, s[0:3], s32 offset:56 ; 4-byte Folded Reload
	buffer_load_dword v44, off, s[0:3], s32 offset:60 ; 4-byte Folded Reload
	buffer_load_dword v43, off, s[0:3], s32 offset:64 ; 4-byte Folded Reload
	buffer_load_dword v42, off, s[0:3], s32 offset:68 ; 4-byte Folded Reload
	buffer_load_dword v41, off, s[0:3], s32 offset:72 ; 4-byte Folded Reload
	buffer_load_dword v40, off, s[0:3], s32 offset:76 ; 4-byte Folded Reload
	v_sub_f32_e32 v116, v116, v1
	v_sub_f32_e32 v117, v117, v1
	v_fmac_f32_e32 v0, v116, v116
	v_sub_f32_e32 v118, v118, v1
	v_fmac_f32_e32 v0, v117, v117
	v_sub_f32_e32 v119, v119, v1
	v_fmac_f32_e32 v0, v118, v118
	v_sub_f32_e32 v112, v112, v1
	v_fmac_f32_e32 v0, v119, v119
	v_sub_f32_e32 v113, v113, v1
	v_fmac_f32_e32 v0, v112, v112
	v_sub_f32_e32 v114, v114, v1
	v_fmac_f32_e32 v0, v113, v113
	v_sub_f32_e32 v115, v115, v1
	v_fmac_f32_e32 v0, v114, v114
	v_sub_f32_e32 v96, v96, v1
	v_fmac_f32_e32 v0, v115, v115
	v_sub_f32_e32 v97, v97, v1
	v_fmac_f32_e32 v0, v96, v96
	v_sub_f32_e32 v98, v98, v1
	v_fmac_f32_e32 v0, v97, v97
	v_sub_f32_e32 v99, v99, v1
	v_fmac_f32_e32 v0, v98, v98
	v_sub_f32_e32 v100, v100, v1
	v_fmac_f32_e32 v0, v99, v99
	v_sub_f32_e32 v101, v101, v1
	v_fmac_f32_e32 v0, v100, v100
	v_sub_f32_e32 v102, v102, v1
	v_fmac_f32_e32 v0, v101, v101
	v_sub_f32_e32 v103, v103, v1
	v_fmac_f32_e32 v0, v102, v102
	v_sub_f32_e32 v84, v84, v1
	v_fmac_f32_e32 v0, v103, v103
	v_sub_f32_e32 v85, v85, v1
	v_fmac_f32_e32 v0, v84, v84
	v_sub_f32_e32 v86, v86, v1
	v_fmac_f32_e32 v0, v85, v85
	v_sub_f32_e32 v87, v87, v1
	v_fmac_f32_e32 v0, v86, v86
	v_sub_f32_e32 v80, v80, v1
	v_fmac_f32_e32 v0, v87, v87
	v_sub_f32_e32 v81, v81, v1
	v_fmac_f32_e32 v0, v80, v80
	v_sub_f32_e32 v82, v82, v1
	v_fmac_f32_e32 v0, v81, v81
	v_sub_f32_e32 v83, v83, v1
	v_fmac_f32_e32 v0, v82, v82
	v_sub_f32_e32 v64, v64, v1
	v_fmac_f32_e32 v0, v83, v83
	v_sub_f32_e32 v65, v65, v1
	v_fmac_f32_e32 v0, v64, v64
	v_sub_f32_e32 v66, v66, v1
	v_fmac_f32_e32 v0, v65, v65
	v_sub_f32_e32 v67, v67, v1
	v_fmac_f32_e32 v0, v66, v66
	v_sub_f32_e32 v68, v68, v1
	v_fmac_f32_e32 v0, v67, v67
	v_sub_f32_e32 v69, v69, v1
	v_fmac_f32_e32 v0, v68, v68
	v_sub_f32_e32 v70, v70, v1
	v_fmac_f32_e32 v0, v69, v69
	v_sub_f32_e32 v71, v71, v1
	v_fmac_f32_e32 v0, v70, v70
	v_sub_f32_e32 v2, v2, v1
	v_fmac_f32_e32 v0, v71, v71
	v_sub_f32_e32 v3, v3, v1
	v_fmac_f32_e32 v0, v2, v2
	v_fmac_f32_e32 v0, v3, v3
	v_sub_f32_e32 v2, v4, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v5, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v26, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v27, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v28, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v29, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v22, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v23, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v24, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v25, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v18, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v19, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v20, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v21, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v14, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v15, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v16, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v17, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v10, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v11, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v12, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v13, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v6, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v7, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v8, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v9, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v52, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v53, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v54, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v55, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v48, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v49, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v50, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v51, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v34, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v35, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v36, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v37, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v30, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v31, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v2, v32, v1
	v_fmac_f32_e32 v0, v2, v2
	v_sub_f32_e32 v1, v33, v1
	v_fmac_f32_e32 v0, v1, v1
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	variance, .Lfunc_end0-variance
                                        ; -- End function
	.set variance.num_vgpr, 120
	.set variance.num_agpr, 0
	.set variance.numbered_sgpr, 33
	.set variance.num_named_barrier, 0
	.set variance.private_seg_size, 84
	.set variance.uses_vcc, 0
	.set variance.uses_flat_scratch, 0
	.set variance.has_dyn_sized_stack, 0
	.set variance.has_recursion, 0
	.set variance.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Function info:
; codeLenInByte = 1808
; TotalNumSgprs: 37
; NumVgprs: 120
; NumAgprs: 0
; TotalNumVgprs: 120
; ScratchSize: 84
; MemoryBound: 0
	.text
	.protected	scale                   ; -- Begin function scale
	.globl	scale
	.p2align	8
	.type	scale,@function
scale:                                  ; @scale
; %bb.0:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	s_load_dword s2, s[4:5], 0x8
	v_lshlrev_b32_e32 v0, 2, v0
	s_waitcnt lgkmcnt(0)
	global_load_dword v1, v0, s[0:1]
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v1, s2, v1
	global_store_dword v0, v1, s[0:1]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel scale
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 12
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
		.amdhsa_next_free_vgpr 2
		.amdhsa_next_free_sgpr 6
		.amdhsa_accum_offset 4
		.amdhsa_reserve_vcc 0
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
.Lfunc_end1:
	.size	scale, .Lfunc_end1-scale
                                        ; -- End function
	.set scale.num_vgpr, 2
	.set scale.num_agpr, 0
	.set scale.numbered_sgpr, 6
	.set scale.num_named_barrier, 0
	.set scale.private_seg_size, 0
	.set scale.uses_vcc, 0
	.set scale.uses_flat_scratch, 0
	.set scale.has_dyn_sized_stack, 0
	.set scale.has_recursion, 0
	.set scale.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 52
; TotalNumSgprs: 10
; NumVgprs: 2
; NumAgprs: 0
; TotalNumVgprs: 2
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 1
; VGPRBlocks: 0
; NumSGPRsForWavesPerEU: 10
; NumVGPRsForWavesPerEU: 2
; AccumOffset: 4
; Occupancy: 8
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 6
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 0
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.protected	__clang_ocl_kern_imp_scale ; -- Begin function __clang_ocl_kern_imp_scale
	.globl	__clang_ocl_kern_imp_scale
	.p2align	2
	.type	__clang_ocl_kern_imp_scale,@function
__clang_ocl_kern_imp_scale:             ; @__clang_ocl_kern_imp_scale
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v3, 0x3ff, v31
	v_lshlrev_b32_e32 v3, 2, v3
	v_add_co_u32_e32 v0, vcc, v0, v3
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	global_load_dword v3, v[0:1], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v2, v2, v3
	global_store_dword v[0:1], v2, off
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end2:
	.size	__clang_ocl_kern_imp_scale, .Lfunc_end2-__clang_ocl_kern_imp_scale
                                        ; -- End function
	.set __clang_ocl_kern_imp_scale.num_vgpr, 32
	.set __clang_ocl_kern_imp_scale.num_agpr, 0
	.set __clang_ocl_kern_imp_scale.numbered_sgpr, 32
	.set __clang_ocl_kern_imp_scale.num_named_barrier, 0
	.set __clang_ocl_kern_imp_scale.private_seg_size, 0
	.set __clang_ocl_kern_imp_scale.uses_vcc, 1
	.set __clang_ocl_kern_imp_scale.uses_flat_scratch, 0
	.set __clang_ocl_kern_imp_scale.has_dyn_sized_stack, 0
	.set __clang_ocl_kern_imp_scale.has_recursion, 0
	.set __clang_ocl_kern_imp_scale.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Function info:
; codeLenInByte = 56
; TotalNumSgprs: 36
; NumVgprs: 32
; NumAgprs: 0
; TotalNumVgprs: 32
; ScratchSize: 0
; MemoryBound: 0
	.text
	.protected	activate                ; -- Begin function activate
	.globl	activate
	.p2align	8
	.type	activate,@function
activate:                               ; @activate
; %bb.0:
	s_load_dwordx2 s[34:35], s[8:9], 0x0
	v_lshlrev_b32_e32 v40, 2, v0
	s_add_u32 flat_scratch_lo, s12, s17
	s_addc_u32 flat_scratch_hi, s13, 0
	s_add_u32 s0, s0, s17
	s_waitcnt lgkmcnt(0)
	global_load_dword v1, v40, s[34:35]
	s_addc_u32 s1, s1, 0
	s_add_u32 s8, s8, 8
	s_addc_u32 s9, s9, 0
	s_mov_b32 s13, s15
	s_mov_b32 s12, s14
	s_getpc_b64 s[18:19]
	s_add_u32 s18, s18, activation@rel32@lo+4
	s_addc_u32 s19, s19, activation@rel32@hi+12
	s_mov_b32 s14, s16
	v_mov_b32_e32 v31, v0
	s_mov_b32 s32, 0
	s_waitcnt vmcnt(0)
	v_mov_b32_e32 v0, v1
	s_swappc_b64 s[30:31], s[18:19]
	global_store_dword v40, v0, s[34:35]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel activate
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 264
		.amdhsa_user_sgpr_count 14
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 1
		.amdhsa_user_sgpr_queue_ptr 1
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 1
		.amdhsa_user_sgpr_flat_scratch_init 1
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 1
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr max(totalnumvgprs(activate.num_agpr, activate.num_vgpr), 1, 0)
		.amdhsa_next_free_sgpr max(activate.numbered_sgpr+6, 1, 0)-6
		.amdhsa_accum_offset (((((alignto(max(1, activate.num_vgpr), 4)/4)-1)&~65536)&63)+1)*4
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 1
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
.Lfunc_end3:
	.size	activate, .Lfunc_end3-activate
                                        ; -- End function
	.set activate.num_vgpr, max(41, amdgpu.max_num_vgpr)
	.set activate.num_agpr, max(0, amdgpu.max_num_agpr)
	.set activate.numbered_sgpr, max(36, amdgpu.max_num_sgpr)
	.set activate.num_named_barrier, max(0, amdgpu.max_num_named_barrier)
	.set activate.private_seg_size, 0
	.set activate.uses_vcc, 1
	.set activate.uses_flat_scratch, 1
	.set activate.has_dyn_sized_stack, 1
	.set activate.has_recursion, 1
	.set activate.has_indirect_call, 1
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 112
; TotalNumSgprs: activate.numbered_sgpr+6
; NumVgprs: activate.num_vgpr
; NumAgprs: activate.num_agpr
; TotalNumVgprs: totalnumvgprs(activate.num_agpr, activate.num_vgpr)
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: (alignto(max(max(activate.numbered_sgpr+extrasgprs(activate.uses_vcc, activate.uses_flat_scratch, 1), 1, 0), 1), 8)/8)-1
; VGPRBlocks: (alignto(max(max(totalnumvgprs(activate.num_agpr, activate.num_vgpr), 1, 0), 1), 8)/8)-1
; NumSGPRsForWavesPerEU: max(activate.numbered_sgpr+6, 1, 0)
; NumVGPRsForWavesPerEU: max(totalnumvgprs(activate.num_agpr, activate.num_vgpr), 1, 0)
; AccumOffset: ((alignto(max(1, activate.num_vgpr), 4)/4)-1+1)*4
; Occupancy: occupancy(8, 8, 512, 8, 8, max(activate.numbered_sgpr+extrasgprs(activate.uses_vcc, activate.uses_flat_scratch, 1), 1, 0), max(totalnumvgprs(activate.num_agpr, activate.num_vgpr), 1, 0))
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 14
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 1
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: (((alignto(max(1, activate.num_vgpr), 4)/4)-1)&~65536)&63
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.protected	__clang_ocl_kern_imp_activate ; -- Begin function __clang_ocl_kern_imp_activate
	.globl	__clang_ocl_kern_imp_activate
	.p2align	2
	.type	__clang_ocl_kern_imp_activate,@function
__clang_ocl_kern_imp_activate:          ; @__clang_ocl_kern_imp_activate
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_mov_b32 s16, s33
	s_mov_b32 s33, s32
	s_or_saveexec_b64 s[18:19], -1
	buffer_store_dword v42, off, s[0:3], s33 offset:8 ; 4-byte Folded Spill
	s_mov_b64 exec, s[18:19]
	v_and_b32_e32 v2, 0x3ff, v31
	v_lshlrev_b32_e32 v2, 2, v2
	buffer_store_dword v40, off, s[0:3], s33 offset:4 ; 4-byte Folded Spill
	buffer_store_dword v41, off, s[0:3], s33 ; 4-byte Folded Spill
	v_add_co_u32_e32 v40, vcc, v0, v2
	v_addc_co_u32_e32 v41, vcc, 0, v1, vcc
	global_load_dword v0, v[40:41], off
	v_writelane_b32 v42, s16, 2
	s_addk_i32 s32, 0x400
	v_writelane_b32 v42, s30, 0
	s_getpc_b64 s[16:17]
	s_add_u32 s16, s16, activation@rel32@lo+4
	s_addc_u32 s17, s17, activation@rel32@hi+12
	v_writelane_b32 v42, s31, 1
	s_swappc_b64 s[30:31], s[16:17]
	global_store_dword v[40:41], v0, off
	buffer_load_dword v41, off, s[0:3], s33 ; 4-byte Folded Reload
	s_nop 0
	buffer_load_dword v40, off, s[0:3], s33 offset:4 ; 4-byte Folded Reload
	v_readlane_b32 s31, v42, 1
	v_readlane_b32 s30, v42, 0
	s_mov_b32 s32, s33
	v_readlane_b32 s4, v42, 2
	s_or_saveexec_b64 s[6:7], -1
	buffer_load_dword v42, off, s[0:3], s33 offset:8 ; 4-byte Folded Reload
	s_mov_b64 exec, s[6:7]
	s_mov_b32 s33, s4
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end4:
	.size	__clang_ocl_kern_imp_activate, .Lfunc_end4-__clang_ocl_kern_imp_activate
                                        ; -- End function
	.set __clang_ocl_kern_imp_activate.num_vgpr, max(43, amdgpu.max_num_vgpr)
	.set __clang_ocl_kern_imp_activate.num_agpr, max(0, amdgpu.max_num_agpr)
	.set __clang_ocl_kern_imp_activate.numbered_sgpr, max(34, amdgpu.max_num_sgpr)
	.set __clang_ocl_kern_imp_activate.num_named_barrier, max(0, amdgpu.max_num_named_barrier)
	.set __clang_ocl_kern_imp_activate.private_seg_size, 16
	.set __clang_ocl_kern_imp_activate.uses_vcc, 1
	.set __clang_ocl_kern_imp_activate.uses_flat_scratch, 1
	.set __clang_ocl_kern_imp_activate.has_dyn_sized_stack, 1
	.set __clang_ocl_kern_imp_activate.has_recursion, 1
	.set __clang_ocl_kern_imp_activate.has_indirect_call, 1
	.section	.AMDGPU.csdata,"",@progbits
; Function info:
; codeLenInByte = 208
; TotalNumSgprs: __clang_ocl_kern_imp_activate.numbered_sgpr+6
; NumVgprs: max(43, amdgpu.max_num_vgpr)
; NumAgprs: max(0, amdgpu.max_num_agpr)
; TotalNumVgprs: totalnumvgprs(__clang_ocl_kern_imp_activate.num_agpr, __clang_ocl_kern_imp_activate.num_vgpr)
; ScratchSize: 16
; MemoryBound: 0
	.text
	.protected	transpose               ; -- Begin function transpose
	.globl	transpose
	.p2align	8
	.type	transpose,@function
transpose:                              ; @transpose
; %bb.0:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_lshlrev_b32_e32 v1, 2, v0
	v_lshrrev_b32_e32 v2, 4, v0
	v_and_b32_e32 v0, 15, v0
	v_mul_u32_u24_e32 v3, 0x120, v2
	s_waitcnt lgkmcnt(0)
	global_load_dword v5, v1, s[0:1]
	v_mul_u32_u24_e32 v4, 0x120, v0
	v_lshl_add_u32 v0, v0, 2, v3
	v_lshl_add_u32 v2, v2, 2, v4
	s_waitcnt vmcnt(0)
	ds_write_b32 v0, v5
	s_barrier
	ds_read_b32 v0, v2
	s_waitcnt lgkmcnt(0)
	global_store_dword v1, v0, s[0:1]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel transpose
		.amdhsa_group_segment_fixed_size 20736
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 8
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
		.amdhsa_next_free_vgpr 129
		.amdhsa_next_free_sgpr 98
		.amdhsa_accum_offset 8
		.amdhsa_reserve_vcc 0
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
.Lfunc_end5:
	.size	transpose, .Lfunc_end5-transpose
                                        ; -- End function
	.set transpose.num_vgpr, 6
	.set transpose.num_agpr, 0
	.set transpose.numbered_sgpr, 6
	.set transpose.num_named_barrier, 0
	.set transpose.private_seg_size, 0
	.set transpose.uses_vcc, 0
	.set transpose.uses_flat_scratch, 0
	.set transpose.has_dyn_sized_stack, 0
	.set transpose.has_recursion, 0
	.set transpose.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 104
; TotalNumSgprs: 10
; NumVgprs: 6
; NumAgprs: 0
; TotalNumVgprs: 6
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 20736 bytes/workgroup (compile time only)
; SGPRBlocks: 12
; VGPRBlocks: 16
; NumSGPRsForWavesPerEU: 102
; NumVGPRsForWavesPerEU: 129
; AccumOffset: 8
; Occupancy: 3
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 6
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 1
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.protected	__clang_ocl_kern_imp_transpose ; -- Begin function __clang_ocl_kern_imp_transpose
	.globl	__clang_ocl_kern_imp_transpose
	.p2align	2
	.type	__clang_ocl_kern_imp_transpose,@function
__clang_ocl_kern_imp_transpose:         ; @__clang_ocl_kern_imp_transpose
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_and_b32_e32 v2, 0x3ff, v31
	v_lshlrev_b32_e32 v2, 2, v2
	v_add_co_u32_e32 v0, vcc, v0, v2
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	global_load_dword v2, v[0:1], off
	s_trap 2
	s_waitcnt vmcnt(0)
	ds_write_b32 v0, v2
	s_barrier
	ds_read_b32 v2, v0
	s_waitcnt lgkmcnt(0)
	global_store_dword v[0:1], v2, off
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end6:
	.size	__clang_ocl_kern_imp_transpose, .Lfunc_end6-__clang_ocl_kern_imp_transpose
                                        ; -- End function
	.set __clang_ocl_kern_imp_transpose.num_vgpr, 32
	.set __clang_ocl_kern_imp_transpose.num_agpr, 0
	.set __clang_ocl_kern_imp_transpose.numbered_sgpr, 32
	.set __clang_ocl_kern_imp_transpose.num_named_barrier, 0
	.set __clang_ocl_kern_imp_transpose.private_seg_size, 0
	.set __clang_ocl_kern_imp_transpose.uses_vcc, 1
	.set __clang_ocl_kern_imp_transpose.uses_flat_scratch, 0
	.set __clang_ocl_kern_imp_transpose.has_dyn_sized_stack, 0
	.set __clang_ocl_kern_imp_transpose.has_recursion, 0
	.set __clang_ocl_kern_imp_transpose.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Function info:
; codeLenInByte = 80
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
	.set amdgpu.max_num_vgpr, 120
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 34
	.set amdgpu.max_num_named_barrier, 0
	.text
	.hidden	activation
	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .type_name:      'float*'
        .value_kind:     global_buffer
      - .offset:         8
        .size:           4
        .type_name:      float
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 12
    .language:       OpenCL C
    .language_version:
      - 1
      - 2
    .max_flat_workgroup_size: 256
    .name:           scale
    .private_segment_fixed_size: 0
    .reqd_workgroup_size:
      - 256
      - 1
      - 1
    .sgpr_count:     10
    .sgpr_spill_count: 0
    .symbol:         scale.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     2
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .type_name:      'float*'
        .value_kind:     global_buffer
      - .offset:         8
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         12
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         16
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         20
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         22
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         24
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         26
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         28
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         30
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         48
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         56
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         64
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         72
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         88
        .size:           8
        .value_kind:     hidden_hostcall_buffer
      - .offset:         96
        .size:           8
        .value_kind:     hidden_multigrid_sync_arg
      - .offset:         104
        .size:           8
        .value_kind:     hidden_heap_v1
      - .offset:         112
        .size:           8
        .value_kind:     hidden_default_queue
      - .offset:         120
        .size:           8
        .value_kind:     hidden_completion_action
      - .offset:         208
        .size:           8
        .value_kind:     hidden_queue_ptr
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 264
    .language:       OpenCL C
    .language_version:
      - 1
      - 2
    .max_flat_workgroup_size: 256
    .name:           activate
    .private_segment_fixed_size: 0
    .reqd_workgroup_size:
      - 256
      - 1
      - 1
    .sgpr_count:     42
    .sgpr_spill_count: 0
    .symbol:         activate.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: true
    .vgpr_count:     120
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .type_name:      'float*'
        .value_kind:     global_buffer
    .group_segment_fixed_size: 20736
    .kernarg_segment_align: 8
    .kernarg_segment_size: 8
    .language:       OpenCL C
    .language_version:
      - 1
      - 2
    .max_flat_workgroup_size: 256
    .name:           transpose
    .private_segment_fixed_size: 0
    .reqd_workgroup_size:
      - 256
      - 1
      - 1
    .sgpr_count:     10
    .sgpr_spill_count: 0
    .symbol:         transpose.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     6
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
