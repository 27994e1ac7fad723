	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.p2align	2                               ; -- Begin function _ZL5relaxPfi
	.type	_ZL5relaxPfi,@function
_ZL5relaxPfi:                           ; @_ZL5relaxPfi
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	v_mov_b32_e32 v82, v2
	v_ashrrev_i32_e32 v83, 31, v82
	scratch_store_dword off, v40, s32 offset:188 ; 4-byte Folded Spill
	scratch_store_dword off, v41, s32 offset:184 ; 4-byte Folded Spill
	scratch_store_dword off, v42, s32 offset:180 ; 4-byte Folded Spill
	scratch_store_dword off, v43, s32 offset:176 ; 4-byte Folded Spill
	scratch_store_dword off, v44, s32 offset:172 ; 4-byte Folded Spill
	scratch_store_dword off, v45, s32 offset:168 ; 4-byte Folded Spill
	scratch_store_dword off, v46, s32 offset:164 ; 4-byte Folded Spill
	scratch_store_dword off, v47, s32 offset:160 ; 4-byte Folded Spill
	scratch_store_dword off, v56, s32 offset:156 ; 4-byte Folded Spill
	scratch_store_dword off, v57, s32 offset:152 ; 4-byte Folded Spill
	scratch_store_dword off, v58, s32 offset:148 ; 4-byte Folded Spill
	scratch_store_dword off, v59, s32 offset:144 ; 4-byte Folded Spill
	scratch_store_dword off, v60, s32 offset:140 ; 4-byte Folded Spill
	scratch_store_dword off, v61, s32 offset:136 ; 4-byte Folded Spill
	scratch_store_dword off, v62, s32 offset:132 ; 4-byte Folded Spill
	scratch_store_dword off, v63, s32 offset:128 ; 4-byte Folded Spill
	scratch_store_dword off, v72, s32 offset:124 ; 4-byte Folded Spill
	scratch_store_dword off, v73, s32 offset:120 ; 4-byte Folded Spill
	scratch_store_dword off, v74, s32 offset:116 ; 4-byte Folded Spill
	scratch_store_dword off, v75, s32 offset:112 ; 4-byte Folded Spill
	scratch_store_dword off, v76, s32 offset:108 ; 4-byte Folded Spill
	scratch_store_dword off, v77, s32 offset:104 ; 4-byte Folded Spill
	scratch_store_dword off, v78, s32 offset:100 ; 4-byte Folded Spill
	scratch_store_dword off, v79, s32 offset:96 ; 4-byte Folded Spill
	scratch_store_dword off, v88, s32 offset:92 ; 4-byte Folded Spill
	scratch_store_dword off, v89, s32 offset:88 ; 4-byte Folded Spill
	scratch_store_dword off, v90, s32 offset:84 ; 4-byte Folded Spill
	scratch_store_dword off, v91, s32 offset:80 ; 4-byte Folded Spill
	scratch_store_dword off, v92, s32 offset:76 ; 4-byte Folded Spill
	scratch_store_dword off, v93, s32 offset:72 ; 4-byte Folded Spill
	scratch_store_dword off, v94, s32 offset:68 ; 4-byte Folded Spill
	scratch_store_dword off, v95, s32 offset:64 ; 4-byte Folded Spill
	scratch_store_dword off, v104, s32 offset:60 ; 4-byte Folded Spill
	scratch_store_dword off, v105, s32 offset:56 ; 4-byte Folded Spill
	scratch_store_dword off, v106, s32 offset:52 ; 4-byte Folded Spill
	scratch_store_dword off, v107, s32 offset:48 ; 4-byte Folded Spill
	scratch_store_dword off, v108, s32 offset:44 ; 4-byte Folded Spill
	scratch_store_dword off, v109, s32 offset:40 ; 4-byte Folded Spill
	scratch_store_dword off, v110, s32 offset:36 ; 4-byte Folded Spill
	scratch_store_dword off, v111, s32 offset:32 ; 4-byte Folded Spill
	scratch_store_dword off, v120, s32 offset:28 ; 4-byte Folded Spill
	scratch_store_dword off, v121, s32 offset:24 ; 4-byte Folded Spill
	scratch_store_dword off, v122, s32 offset:20 ; 4-byte Folded Spill
	scratch_store_dword off, v123, s32 offset:16 ; 4-byte Folded Spill
	scratch_store_dword off, v124, s32 offset:12 ; 4-byte Folded Spill
	scratch_store_dword off, v125, s32 offset:8 ; 4-byte Folded Spill
	scratch_store_dword off, v126, s32 offset:4 ; 4-byte Folded Spill
	scratch_store_dword off, v127, s32      ; 4-byte Folded Spill
	v_lshlrev_b64 v[4:5], 2, v[82:83]
	flat_load_dword v2, v[0:1]
	v_cmp_lt_i32_e32 vcc, 0, v82
	scratch_store_dwordx2 off, v[0:1], s32 offset:944 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	v_lshl_add_u64 v[6:7], v[0:1], 0, v[4:5]
	scratch_store_dwordx2 off, v[0:1], s32 offset:952 ; 8-byte Folded Spill
	flat_load_dword v1, v[0:1]
	v_lshl_add_u64 v[8:9], v[6:7], 0, v[4:5]
	flat_load_dword v0, v[6:7]
	v_lshl_add_u64 v[10:11], v[8:9], 0, v[4:5]
	v_lshl_add_u64 v[12:13], v[10:11], 0, v[4:5]
	v_lshl_add_u64 v[14:15], v[12:13], 0, v[4:5]
	v_lshl_add_u64 v[24:25], v[14:15], 0, v[4:5]
	v_lshl_add_u64 v[116:117], v[24:25], 0, v[4:5]
	v_lshl_add_u64 v[28:29], v[116:117], 0, v[4:5]
	v_lshl_add_u64 v[56:57], v[28:29], 0, v[4:5]
	v_lshl_add_u64 v[36:37], v[56:57], 0, v[4:5]
	scratch_store_dwordx2 off, v[6:7], s32 offset:960 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[10:11], s32 offset:976 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[36:37], s32 offset:1032 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[56:57], s32 offset:1024 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[28:29], s32 offset:1016 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[116:117], s32 offset:1008 ; 8-byte Folded Spill
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[0:1], s32 offset:216 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[8:9], s32 offset:968 ; 8-byte Folded Spill
	flat_load_dword v1, v[8:9]
	s_nop 0
	flat_load_dword v0, v[10:11]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[0:1], s32 offset:288 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[12:13], s32 offset:984 ; 8-byte Folded Spill
	flat_load_dword v1, v[12:13]
	s_nop 0
	flat_load_dword v0, v[14:15]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[0:1], s32 offset:240 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[14:15], s32 offset:992 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[36:37], 0, v[4:5]
	flat_load_dword v75, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1040 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v74, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1048 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v3, v[0:1]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_mov_b64_e32 v[6:7], v[2:3]
	scratch_store_dwordx2 off, v[0:1], s32 offset:1056 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v51, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1064 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v50, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1072 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v3, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1080 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v2, v[0:1]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:256 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], s32 offset:1088 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v41, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1096 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	v_lshl_add_u64 v[88:89], v[0:1], 0, v[4:5]
	flat_load_dword v40, v[0:1]
	flat_load_dword v90, v[88:89]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1104 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[88:89], 0, v[4:5]
	flat_load_dword v3, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1120 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v2, v[0:1]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:264 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], s32 offset:1128 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v123, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1136 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v122, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1144 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v3, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1152 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v2, v[0:1]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:248 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], s32 offset:1160 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v53, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1168 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v52, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1176 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v103, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1184 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v102, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1192 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v3, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1200 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v2, v[0:1]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:312 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], s32 offset:1208 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v11, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1216 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v10, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1224 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v3, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1232 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v2, v[0:1]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:304 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], s32 offset:1240 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v63, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1248 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v62, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1256 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v31, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1264 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v30, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1272 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v47, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1280 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v46, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1288 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v35, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1296 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v34, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1304 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v125, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1312 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v124, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1320 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v3, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1328 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v2, v[0:1]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:320 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], s32 offset:1336 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v105, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1344 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v104, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1352 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v17, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1360 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	flat_load_dword v16, v[0:1]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1368 ; 8-byte Folded Spill
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[4:5]
	v_lshl_add_u64 v[14:15], v[0:1], 0, v[4:5]
	flat_load_dword v9, v[0:1]
	flat_load_dword v8, v[14:15]
	s_nop 0
	scratch_store_dwordx2 off, v[0:1], s32 offset:1376 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[14:15], s32 offset:1384 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[88:89], s32 offset:1112 ; 8-byte Folded Spill
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_mov_b64_e32 v[0:1], v[8:9]
	v_lshl_add_u64 v[8:9], v[14:15], 0, v[4:5]
	flat_load_dword v19, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1392 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v18, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1400 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v21, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1408 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v20, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1416 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v49, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1424 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v48, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1432 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v55, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1440 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v54, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1448 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v69, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1456 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v68, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1464 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v85, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1472 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v84, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1480 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v99, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1488 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v98, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1496 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v113, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1504 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v112, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1512 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v45, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1520 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v44, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1528 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v59, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1536 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v58, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1544 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v73, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1552 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v72, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1560 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v79, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1568 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v78, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1576 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v93, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1584 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v92, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1592 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v107, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1600 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v106, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1608 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v119, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1616 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v118, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1624 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v127, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1632 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	flat_load_dword v126, v[8:9]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1640 ; 8-byte Folded Spill
	v_lshl_add_u64 v[8:9], v[8:9], 0, v[4:5]
	v_lshl_add_u64 v[26:27], v[8:9], 0, v[4:5]
	flat_load_dword v15, v[8:9]
	flat_load_dword v14, v[26:27]
	s_nop 0
	scratch_store_dwordx2 off, v[8:9], s32 offset:1648 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[26:27], s32 offset:1656 ; 8-byte Folded Spill
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_mov_b64_e32 v[8:9], v[14:15]
	v_lshl_add_u64 v[14:15], v[26:27], 0, v[4:5]
	v_lshl_add_u64 v[32:33], v[14:15], 0, v[4:5]
	flat_load_dword v27, v[14:15]
	flat_load_dword v26, v[32:33]
	s_nop 0
	scratch_store_dwordx2 off, v[14:15], s32 offset:1664 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[32:33], s32 offset:1672 ; 8-byte Folded Spill
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_mov_b64_e32 v[14:15], v[26:27]
	v_lshl_add_u64 v[26:27], v[32:33], 0, v[4:5]
	v_lshl_add_u64 v[38:39], v[26:27], 0, v[4:5]
	flat_load_dword v3, v[26:27]
	flat_load_dword v2, v[38:39]
	v_lshl_add_u64 v[32:33], v[38:39], 0, v[4:5]
	v_lshl_add_u64 v[64:65], v[32:33], 0, v[4:5]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:872 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[38:39], s32 offset:1688 ; 8-byte Folded Spill
	flat_load_dword v39, v[32:33]
	s_nop 0
	flat_load_dword v38, v[64:65]
	s_nop 0
	scratch_store_dwordx2 off, v[32:33], s32 offset:1696 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[64:65], s32 offset:1704 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[26:27], s32 offset:1680 ; 8-byte Folded Spill
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_mov_b64_e32 v[32:33], v[38:39]
	v_lshl_add_u64 v[38:39], v[64:65], 0, v[4:5]
	v_lshl_add_u64 v[80:81], v[38:39], 0, v[4:5]
	flat_load_dword v3, v[38:39]
	flat_load_dword v2, v[80:81]
	v_lshl_add_u64 v[64:65], v[80:81], 0, v[4:5]
	v_lshl_add_u64 v[96:97], v[64:65], 0, v[4:5]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:880 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[80:81], s32 offset:1720 ; 8-byte Folded Spill
	flat_load_dword v81, v[64:65]
	s_nop 0
	flat_load_dword v80, v[96:97]
	s_nop 0
	scratch_store_dwordx2 off, v[64:65], s32 offset:1728 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[96:97], s32 offset:1736 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[38:39], s32 offset:1712 ; 8-byte Folded Spill
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_mov_b64_e32 v[64:65], v[80:81]
	v_lshl_add_u64 v[80:81], v[96:97], 0, v[4:5]
	flat_load_dword v3, v[80:81]
	s_nop 0
	scratch_store_dwordx2 off, v[80:81], s32 offset:1744 ; 8-byte Folded Spill
	v_lshl_add_u64 v[80:81], v[80:81], 0, v[4:5]
	flat_load_dword v2, v[80:81]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:896 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[80:81], s32 offset:1752 ; 8-byte Folded Spill
	v_lshl_add_u64 v[80:81], v[80:81], 0, v[4:5]
	v_lshl_add_u64 v[114:115], v[80:81], 0, v[4:5]
	flat_load_dword v97, v[80:81]
	flat_load_dword v96, v[114:115]
	s_nop 0
	scratch_store_dwordx2 off, v[80:81], s32 offset:1760 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[114:115], s32 offset:1768 ; 8-byte Folded Spill
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_mov_b64_e32 v[80:81], v[96:97]
	v_lshl_add_u64 v[96:97], v[114:115], 0, v[4:5]
	v_lshl_add_u64 v[42:43], v[96:97], 0, v[4:5]
	flat_load_dword v3, v[96:97]
	flat_load_dword v2, v[42:43]
	v_lshl_add_u64 v[114:115], v[42:43], 0, v[4:5]
	v_lshl_add_u64 v[60:61], v[114:115], 0, v[4:5]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:888 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[42:43], s32 offset:1784 ; 8-byte Folded Spill
	flat_load_dword v43, v[114:115]
	s_nop 0
	flat_load_dword v42, v[60:61]
	s_nop 0
	scratch_store_dwordx2 off, v[114:115], s32 offset:1792 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[60:61], s32 offset:1800 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[96:97], s32 offset:1776 ; 8-byte Folded Spill
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_mov_b64_e32 v[114:115], v[42:43]
	v_lshl_add_u64 v[42:43], v[60:61], 0, v[4:5]
	v_lshl_add_u64 v[76:77], v[42:43], 0, v[4:5]
	flat_load_dword v3, v[42:43]
	flat_load_dword v2, v[76:77]
	v_lshl_add_u64 v[60:61], v[76:77], 0, v[4:5]
	v_lshl_add_u64 v[94:95], v[60:61], 0, v[4:5]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:904 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[76:77], s32 offset:1816 ; 8-byte Folded Spill
	flat_load_dword v77, v[60:61]
	s_nop 0
	flat_load_dword v76, v[94:95]
	s_nop 0
	scratch_store_dwordx2 off, v[60:61], s32 offset:1824 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[94:95], s32 offset:1832 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[42:43], s32 offset:1808 ; 8-byte Folded Spill
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_mov_b64_e32 v[60:61], v[76:77]
	v_lshl_add_u64 v[76:77], v[94:95], 0, v[4:5]
	v_lshl_add_u64 v[110:111], v[76:77], 0, v[4:5]
	flat_load_dword v3, v[76:77]
	flat_load_dword v2, v[110:111]
	v_lshl_add_u64 v[94:95], v[110:111], 0, v[4:5]
	v_lshl_add_u64 v[86:87], v[94:95], 0, v[4:5]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:912 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[110:111], s32 offset:1848 ; 8-byte Folded Spill
	flat_load_dword v3, v[94:95]
	s_nop 0
	flat_load_dword v2, v[86:87]
	v_lshl_add_u64 v[96:97], v[86:87], 0, v[4:5]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:296 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[86:87], s32 offset:1864 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[96:97], 0, v[4:5]
	flat_load_dword v13, v[96:97]
	flat_load_dword v12, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[12:13], s32 offset:920 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:1872 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v87, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:1880 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v86, v[2:3]
	v_lshl_add_u64 v[100:101], v[2:3], 0, v[4:5]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[86:87], s32 offset:600 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:1888 ; 8-byte Folded Spill
	v_lshl_add_u64 v[86:87], v[100:101], 0, v[4:5]
	flat_load_dword v3, v[100:101]
	flat_load_dword v2, v[86:87]
	v_lshl_add_u64 v[42:43], v[86:87], 0, v[4:5]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:608 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[86:87], s32 offset:1896 ; 8-byte Folded Spill
	v_lshl_add_u64 v[86:87], v[42:43], 0, v[4:5]
	flat_load_dword v3, v[42:43]
	flat_load_dword v2, v[86:87]
	v_lshl_add_u64 v[66:67], v[86:87], 0, v[4:5]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:616 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[86:87], s32 offset:1904 ; 8-byte Folded Spill
	v_lshl_add_u64 v[86:87], v[66:67], 0, v[4:5]
	flat_load_dword v3, v[66:67]
	flat_load_dword v2, v[86:87]
	v_lshl_add_u64 v[26:27], v[86:87], 0, v[4:5]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:624 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[86:87], s32 offset:1912 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[26:27], 0, v[4:5]
	flat_load_dword v13, v[26:27]
	flat_load_dword v12, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[12:13], s32 offset:928 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:1920 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v87, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:1928 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v86, v[2:3]
	v_lshl_add_u64 v[70:71], v[2:3], 0, v[4:5]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[86:87], s32 offset:632 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:1936 ; 8-byte Folded Spill
	v_lshl_add_u64 v[86:87], v[70:71], 0, v[4:5]
	flat_load_dword v3, v[70:71]
	flat_load_dword v2, v[86:87]
	v_lshl_add_u64 v[38:39], v[86:87], 0, v[4:5]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:224 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[86:87], s32 offset:1944 ; 8-byte Folded Spill
	v_lshl_add_u64 v[86:87], v[38:39], 0, v[4:5]
	flat_load_dword v3, v[38:39]
	flat_load_dword v2, v[86:87]
	v_lshl_add_u64 v[12:13], v[86:87], 0, v[4:5]
	v_lshl_add_u64 v[108:109], v[12:13], 0, v[4:5]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:640 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[86:87], s32 offset:1952 ; 8-byte Folded Spill
	flat_load_dword v3, v[12:13]
	s_nop 0
	flat_load_dword v2, v[108:109]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:232 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[108:109], s32 offset:1960 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[108:109], 0, v[4:5]
	flat_load_dword v109, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:1968 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v108, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[108:109], s32 offset:648 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:1976 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:1984 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:656 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:1992 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2000 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:664 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2008 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2016 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:672 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2024 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2032 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:680 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2040 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2048 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:688 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2056 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2064 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:696 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2072 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2080 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:704 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2088 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2096 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:712 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2104 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2112 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:720 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2120 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2128 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:728 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2136 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2144 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:736 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2152 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2160 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:744 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2168 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2176 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:752 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2184 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2192 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:760 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2200 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2208 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:768 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2216 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2224 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:776 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2232 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2240 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:784 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2248 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2256 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:792 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2264 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2272 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:192 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2280 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2288 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:800 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2296 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2304 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:200 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2312 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2320 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:808 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2328 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2336 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:816 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2344 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2352 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:824 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2360 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2368 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:832 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2376 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2384 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:840 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2392 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2400 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:848 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2408 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2416 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:856 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2424 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2432 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:272 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2440 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v23, v[2:3]
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:2448 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	flat_load_dword v22, v[2:3]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[22:23], s32 offset:864 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:2456 ; 8-byte Folded Spill
	v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
	v_lshl_add_u64 v[4:5], v[2:3], 0, v[4:5]
	scratch_store_dwordx2 off, v[2:3], s32 offset:2464 ; 8-byte Folded Spill
	flat_load_dword v3, v[2:3]
	s_nop 0
	flat_load_dword v2, v[4:5]
	flat_load_dword v22, v[36:37]
	flat_load_dword v23, v[56:57]
	s_nop 0
	scratch_store_dwordx2 off, v[4:5], s32 offset:2472 ; 8-byte Folded Spill
	flat_load_dword v4, v[24:25]
	s_nop 0
	scratch_store_dwordx2 off, v[76:77], s32 offset:1840 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[94:95], s32 offset:1856 ; 8-byte Folded Spill
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:280 ; 8-byte Folded Spill
	flat_load_dword v2, v[28:29]
	s_nop 0
	flat_load_dword v3, v[116:117]
	s_waitcnt vmcnt(0) lgkmcnt(0)
	scratch_store_dwordx2 off, v[2:3], s32 offset:208 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[24:25], s32 offset:1000 ; 8-byte Folded Spill
	s_mov_b64 s[0:1], exec
	s_and_b64 s[2:3], s[0:1], vcc
	scratch_store_dwordx2 off, v[12:13], s32 offset:936 ; 8-byte Folded Spill
	s_mov_b64 exec, s[2:3]
	s_cbranch_execz .LBB0_4
; %bb.1:
	scratch_store_dwordx2 off, v[50:51], s32 offset:352 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[40:41], s32 offset:368 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[122:123], s32 offset:376 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[102:103], s32 offset:416 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[10:11], s32 offset:328 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[62:63], s32 offset:464 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[30:31], s32 offset:520 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[46:47], s32 offset:440 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[34:35], s32 offset:528 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[124:125], s32 offset:480 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[104:105], s32 offset:472 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[16:17], s32 offset:504 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], s32 offset:360 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[18:19], s32 offset:512 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[20:21], s32 offset:336 ; 8-byte Folded Spill
	v_mov_b64_e32 v[34:35], v[48:49]
	v_mov_b64_e32 v[48:49], v[68:69]
	scratch_store_dwordx2 off, v[84:85], s32 offset:384 ; 8-byte Folded Spill
	v_mov_b64_e32 v[68:69], v[44:45]
	v_mov_b64_e32 v[44:45], v[92:93]
	scratch_store_dwordx2 off, v[118:119], s32 offset:552 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[126:127], s32 offset:488 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[8:9], s32 offset:496 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[14:15], s32 offset:408 ; 8-byte Folded Spill
	v_mov_b32_e32 v28, v82
	scratch_load_dwordx2 v[124:125], off, s32 offset:776 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[18:19], off, s32 offset:784 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[116:117], off, s32 offset:792 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[30:31], off, s32 offset:192 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[46:47], off, s32 offset:800 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[126:127], off, s32 offset:200 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[108:109], off, s32 offset:808 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[92:93], off, s32 offset:816 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[102:103], off, s32 offset:824 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[10:11], off, s32 offset:832 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[122:123], off, s32 offset:840 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[120:121], off, s32 offset:848 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[82:83], off, s32 offset:856 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[84:85], off, s32 offset:864 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[86:87], off, s32 offset:208 ; 8-byte Folded Reload
	v_mov_b64_e32 v[50:51], v[98:99]
	scratch_store_dwordx2 off, v[54:55], s32 offset:344 ; 8-byte Folded Spill
	v_mov_b64_e32 v[98:99], v[72:73]
	scratch_store_dwordx2 off, v[78:79], s32 offset:544 ; 8-byte Folded Spill
	v_mov_b64_e32 v[54:55], v[106:107]
	scratch_store_dwordx2 off, v[32:33], s32 offset:536 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[114:115], s32 offset:432 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[60:61], s32 offset:456 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[76:77], off, s32 offset:912 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[72:73], off, s32 offset:920 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[14:15], off, s32 offset:600 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[114:115], off, s32 offset:608 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[20:21], off, s32 offset:616 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[78:79], off, s32 offset:624 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[12:13], off, s32 offset:928 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[88:89], off, s32 offset:632 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[60:61], off, s32 offset:640 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[106:107], off, s32 offset:648 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[32:33], off, s32 offset:656 ; 8-byte Folded Reload
	v_mov_b64_e32 v[0:1], v[74:75]
	scratch_store_dwordx2 off, v[58:59], s32 offset:448 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[64:65], s32 offset:392 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[80:81], s32 offset:400 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[62:63], off, s32 offset:680 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[24:25], off, s32 offset:688 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[58:59], off, s32 offset:696 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[36:37], off, s32 offset:704 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[104:105], off, s32 offset:712 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[64:65], off, s32 offset:720 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[40:41], off, s32 offset:728 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[80:81], off, s32 offset:736 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[56:57], off, s32 offset:744 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[8:9], off, s32 offset:752 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[74:75], off, s32 offset:760 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[16:17], off, s32 offset:768 ; 8-byte Folded Reload
	s_nop 0
	scratch_store_dwordx2 off, v[38:39], s32 offset:2528 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[70:71], s32 offset:2520 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[26:27], s32 offset:2512 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[66:67], s32 offset:2504 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[42:43], s32 offset:2496 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[100:101], s32 offset:2488 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[96:97], s32 offset:2480 ; 8-byte Folded Spill
	v_mov_b64_e32 v[94:95], v[52:53]
	scratch_store_dwordx2 off, v[112:113], s32 offset:424 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[26:27], off, s32 offset:872 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[38:39], off, s32 offset:880 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[118:119], off, s32 offset:896 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[96:97], off, s32 offset:888 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[42:43], off, s32 offset:904 ; 8-byte Folded Reload
	v_mov_b64_e32 v[52:53], v[22:23]
	scratch_load_dwordx2 v[112:113], off, s32 offset:664 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[22:23], off, s32 offset:672 ; 8-byte Folded Reload
	s_mov_b64 s[2:3], 0
	v_mov_b32_e32 v66, v4
	v_mov_b32_e32 v4, v90
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	v_pk_fma_f32 v[2:3], v[66:67], v[6:7], 1.0 op_sel_hi:[0,1,0]
	v_mov_b32_e32 v66, v7
	v_mov_b32_e32 v67, v95
	s_waitcnt vmcnt(46)
	scratch_store_dwordx2 off, v[86:87], s32 offset:208 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[30:31], s32 offset:192 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[126:127], s32 offset:200 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[2:3], s32 offset:584 ; 8-byte Folded Spill
	v_pk_fma_f32 v[2:3], v[4:5], v[66:67], 1.0 op_sel_hi:[0,1,0]
	scratch_load_dwordx2 v[4:5], off, s32 offset:352 ; 8-byte Folded Reload
	s_waitcnt vmcnt(20)
	v_mov_b64_e32 v[30:31], v[16:17]
	v_mov_b64_e32 v[16:17], v[122:123]
	v_mov_b64_e32 v[122:123], v[106:107]
	v_mov_b64_e32 v[106:107], v[88:89]
	v_mov_b64_e32 v[88:89], v[74:75]
	v_mov_b64_e32 v[74:75], v[60:61]
	v_mov_b64_e32 v[60:61], v[56:57]
	v_mov_b64_e32 v[56:57], v[40:41]
	v_mov_b64_e32 v[40:41], v[114:115]
	v_mov_b64_e32 v[114:115], v[102:103]
	v_mov_b64_e32 v[102:103], v[82:83]
	v_mov_b64_e32 v[82:83], v[64:65]
	v_mov_b64_e32 v[64:65], v[36:37]
	v_mov_b64_e32 v[36:37], v[32:33]
	v_mov_b32_e32 v32, v28
	v_mov_b64_e32 v[28:29], v[24:25]
	s_waitcnt vmcnt(5)
	v_mov_b64_e32 v[24:25], v[22:23]
	v_mov_b64_e32 v[22:23], v[20:21]
	v_mov_b64_e32 v[20:21], v[14:15]
	scratch_load_dwordx2 v[14:15], off, s32 offset:416 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[6:7], off, s32 offset:264 ; 8-byte Folded Reload
	v_mov_b64_e32 v[66:67], v[18:19]
	scratch_store_dwordx2 off, v[2:3], s32 offset:592 ; 8-byte Folded Spill
	v_mov_b64_e32 v[18:19], v[8:9]
	v_mov_b64_e32 v[8:9], v[10:11]
	v_mov_b64_e32 v[10:11], v[92:93]
	v_mov_b64_e32 v[92:93], v[44:45]
	v_mov_b64_e32 v[110:111], v[72:73]
	v_mov_b64_e32 v[72:73], v[98:99]
	v_mov_b64_e32 v[98:99], v[50:51]
	v_mov_b64_e32 v[126:127], v[120:121]
	scratch_load_dwordx2 v[44:45], off, s32 offset:312 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[70:71], off, s32 offset:304 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[50:51], off, s32 offset:464 ; 8-byte Folded Reload
	s_waitcnt vmcnt(6)
	v_pk_fma_f32 v[2:3], v[86:87], v[4:5], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[2:3], s32 offset:560 ; 8-byte Folded Spill
	s_waitcnt vmcnt(6)
	v_pk_mov_b32 v[86:87], v[14:15], v[94:95] op_sel:[1,0]
	s_waitcnt vmcnt(5)
	v_pk_fma_f32 v[4:5], v[4:5], v[6:7], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[6:7], v[6:7], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[4:5], s32 offset:352 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[6:7], s32 offset:264 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[6:7], off, s32 offset:256 ; 8-byte Folded Reload
	s_waitcnt vmcnt(6)
	v_pk_mov_b32 v[86:87], v[44:45], v[14:15] op_sel:[1,0]
	scratch_load_dwordx2 v[4:5], off, s32 offset:376 ; 8-byte Folded Reload
	s_waitcnt vmcnt(1)
	v_pk_fma_f32 v[2:3], v[52:53], v[6:7], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[2:3], s32 offset:576 ; 8-byte Folded Spill
	s_waitcnt vmcnt(1)
	v_pk_fma_f32 v[6:7], v[6:7], v[4:5], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[4:5], v[4:5], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[6:7], s32 offset:256 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[4:5], s32 offset:376 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[4:5], off, s32 offset:368 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[0:1], v[4:5], 1.0 op_sel_hi:[1,1,0]
	scratch_load_dwordx2 v[6:7], off, s32 offset:248 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[4:5], v[4:5], v[6:7], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[4:5], s32 offset:368 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[4:5], off, s32 offset:328 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_pk_mov_b32 v[86:87], v[4:5], v[44:45] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[6:7], v[6:7], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[70:71], v[4:5] op_sel:[1,0]
	scratch_store_dwordx2 off, v[6:7], s32 offset:248 ; 8-byte Folded Spill
	v_pk_fma_f32 v[94:95], v[94:95], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[50:51], v[70:71] op_sel:[1,0]
	scratch_load_dwordx2 v[6:7], off, s32 offset:440 ; 8-byte Folded Reload
	v_pk_fma_f32 v[14:15], v[14:15], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[14:15], s32 offset:416 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[14:15], off, s32 offset:520 ; 8-byte Folded Reload
	s_nop 0
	scratch_store_dwordx2 off, v[2:3], s32 offset:568 ; 8-byte Folded Spill
	v_mov_b64_e32 v[2:3], v[124:125]
	v_mov_b64_e32 v[124:125], v[108:109]
	v_mov_b64_e32 v[108:109], v[104:105]
	v_mov_b64_e32 v[104:105], v[94:95]
	v_mov_b64_e32 v[94:95], v[78:79]
	v_mov_b64_e32 v[78:79], v[62:63]
	v_mov_b64_e32 v[62:63], v[58:59]
	v_mov_b64_e32 v[58:59], v[46:47]
	v_mov_b64_e32 v[46:47], v[116:117]
	v_mov_b64_e32 v[116:117], v[112:113]
	v_mov_b64_e32 v[112:113], v[84:85]
	v_mov_b64_e32 v[84:85], v[80:81]
	v_mov_b64_e32 v[80:81], v[54:55]
	scratch_load_dwordx2 v[54:55], off, s32 offset:472 ; 8-byte Folded Reload
	s_waitcnt vmcnt(2)
	v_pk_mov_b32 v[86:87], v[14:15], v[50:51] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[44:45], v[44:45], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[6:7], v[14:15] op_sel:[1,0]
	scratch_store_dwordx2 off, v[44:45], s32 offset:312 ; 8-byte Folded Spill
	v_pk_fma_f32 v[4:5], v[4:5], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_mov_b64_e32 v[44:45], v[68:69]
	v_mov_b64_e32 v[68:69], v[48:49]
	v_mov_b64_e32 v[48:49], v[34:35]
	scratch_load_dwordx2 v[34:35], off, s32 offset:528 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_pk_mov_b32 v[86:87], v[34:35], v[6:7] op_sel:[1,0]
	scratch_store_dwordx2 off, v[4:5], s32 offset:328 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[100:101], off, s32 offset:320 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[90:91], off, s32 offset:552 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[4:5], off, s32 offset:480 ; 8-byte Folded Reload
	v_pk_fma_f32 v[70:71], v[70:71], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[70:71], s32 offset:304 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[120:121], off, s32 offset:544 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[70:71], off, s32 offset:296 ; 8-byte Folded Reload
	s_waitcnt vmcnt(3)
	v_pk_mov_b32 v[86:87], v[4:5], v[34:35] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[50:51], v[50:51], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[100:101], v[4:5] op_sel:[1,0]
	scratch_store_dwordx2 off, v[50:51], s32 offset:464 ; 8-byte Folded Spill
	v_pk_fma_f32 v[14:15], v[14:15], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[54:55], v[100:101] op_sel:[1,0]
	scratch_load_dwordx2 v[50:51], off, s32 offset:512 ; 8-byte Folded Reload
	v_pk_fma_f32 v[6:7], v[6:7], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[6:7], s32 offset:440 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[6:7], off, s32 offset:504 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_pk_mov_b32 v[86:87], v[6:7], v[54:55] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[34:35], v[34:35], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[34:35], s32 offset:528 ; 8-byte Folded Spill
	v_mov_b64_e32 v[34:35], v[48:49]
	v_mov_b64_e32 v[48:49], v[68:69]
	v_mov_b64_e32 v[68:69], v[44:45]
	v_mov_b64_e32 v[44:45], v[92:93]
	v_mov_b64_e32 v[92:93], v[10:11]
	scratch_load_dwordx2 v[10:11], off, s32 offset:360 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_pk_mov_b32 v[86:87], v[10:11], v[6:7] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[4:5], v[4:5], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[4:5], s32 offset:480 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[4:5], off, s32 offset:336 ; 8-byte Folded Reload
	v_pk_mov_b32 v[86:87], v[50:51], v[10:11] op_sel:[1,0]
	scratch_store_dwordx2 off, v[14:15], s32 offset:520 ; 8-byte Folded Spill
	v_mov_b64_e32 v[14:15], v[12:13]
	v_pk_fma_f32 v[100:101], v[100:101], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_load_dwordx2 v[12:13], off, s32 offset:384 ; 8-byte Folded Reload
	s_waitcnt vmcnt(2)
	v_pk_mov_b32 v[86:87], v[4:5], v[50:51] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[54:55], v[54:55], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[34:35], v[4:5] op_sel:[1,0]
	scratch_store_dwordx2 off, v[54:55], s32 offset:472 ; 8-byte Folded Spill
	v_pk_fma_f32 v[6:7], v[6:7], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[6:7], s32 offset:504 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[6:7], off, s32 offset:344 ; 8-byte Folded Reload
	v_mov_b64_e32 v[54:55], v[80:81]
	v_mov_b64_e32 v[80:81], v[84:85]
	v_mov_b64_e32 v[84:85], v[112:113]
	v_mov_b64_e32 v[112:113], v[116:117]
	v_mov_b64_e32 v[116:117], v[46:47]
	v_mov_b64_e32 v[46:47], v[58:59]
	v_mov_b64_e32 v[58:59], v[62:63]
	v_mov_b64_e32 v[62:63], v[78:79]
	v_mov_b64_e32 v[78:79], v[94:95]
	v_mov_b64_e32 v[94:95], v[104:105]
	v_mov_b64_e32 v[104:105], v[108:109]
	v_mov_b64_e32 v[108:109], v[124:125]
	v_mov_b64_e32 v[124:125], v[2:3]
	scratch_load_dwordx2 v[2:3], off, s32 offset:496 ; 8-byte Folded Reload
	s_waitcnt vmcnt(1)
	v_pk_mov_b32 v[86:87], v[6:7], v[34:35] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[10:11], v[10:11], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[48:49], v[6:7] op_sel:[1,0]
	scratch_store_dwordx2 off, v[10:11], s32 offset:360 ; 8-byte Folded Spill
	v_pk_fma_f32 v[50:51], v[50:51], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[12:13], v[48:49] op_sel:[1,0]
	scratch_load_dwordx2 v[10:11], off, s32 offset:536 ; 8-byte Folded Reload
	v_pk_fma_f32 v[4:5], v[4:5], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[4:5], s32 offset:336 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[4:5], off, s32 offset:424 ; 8-byte Folded Reload
	s_nop 0
	scratch_store_dwordx2 off, v[50:51], s32 offset:512 ; 8-byte Folded Spill
	v_mov_b64_e32 v[50:51], v[98:99]
	v_pk_mov_b32 v[86:87], v[50:51], v[12:13] op_sel:[1,0]
	v_mov_b64_e32 v[98:99], v[72:73]
	v_pk_fma_f32 v[34:35], v[34:35], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_mov_b64_e32 v[72:73], v[110:111]
	scratch_load_dwordx2 v[110:111], off, s32 offset:280 ; 8-byte Folded Reload
	s_waitcnt vmcnt(2)
	v_pk_mov_b32 v[86:87], v[4:5], v[50:51] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[6:7], v[6:7], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[6:7], s32 offset:344 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[6:7], off, s32 offset:448 ; 8-byte Folded Reload
	v_pk_mov_b32 v[86:87], v[68:69], v[4:5] op_sel:[1,0]
	scratch_store_dwordx2 off, v[100:101], s32 offset:320 ; 8-byte Folded Spill
	v_pk_fma_f32 v[48:49], v[48:49], v[86:87], 1.0 op_sel_hi:[1,1,0]
	s_waitcnt vmcnt(1)
	v_pk_mov_b32 v[86:87], v[6:7], v[68:69] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[12:13], v[12:13], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[98:99], v[6:7] op_sel:[1,0]
	scratch_store_dwordx2 off, v[12:13], s32 offset:384 ; 8-byte Folded Spill
	v_pk_fma_f32 v[50:51], v[50:51], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[120:121], v[98:99] op_sel:[1,0]
	v_mov_b64_e32 v[12:13], v[14:15]
	v_pk_fma_f32 v[4:5], v[4:5], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[44:45], v[120:121] op_sel:[1,0]
	scratch_store_dwordx2 off, v[4:5], s32 offset:424 ; 8-byte Folded Spill
	v_pk_fma_f32 v[68:69], v[68:69], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[54:55], v[44:45] op_sel:[1,0]
	scratch_load_dwordx2 v[4:5], off, s32 offset:488 ; 8-byte Folded Reload
	v_pk_fma_f32 v[6:7], v[6:7], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[6:7], s32 offset:448 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[6:7], off, s32 offset:408 ; 8-byte Folded Reload
	v_pk_mov_b32 v[86:87], v[90:91], v[54:55] op_sel:[1,0]
	v_mov_b64_e32 v[14:15], v[20:21]
	v_pk_fma_f32 v[98:99], v[98:99], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_mov_b64_e32 v[20:21], v[22:23]
	scratch_load_dwordx2 v[22:23], off, s32 offset:432 ; 8-byte Folded Reload
	s_waitcnt vmcnt(3)
	v_pk_mov_b32 v[86:87], v[4:5], v[90:91] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[120:121], v[120:121], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[2:3], v[4:5] op_sel:[1,0]
	scratch_store_dwordx2 off, v[120:121], s32 offset:544 ; 8-byte Folded Spill
	v_pk_fma_f32 v[44:45], v[44:45], v[86:87], 1.0 op_sel_hi:[1,1,0]
	s_waitcnt vmcnt(2)
	v_pk_mov_b32 v[86:87], v[6:7], v[2:3] op_sel:[1,0]
	v_mov_b64_e32 v[120:121], v[126:127]
	v_pk_fma_f32 v[54:55], v[54:55], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[26:27], v[6:7] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[90:91], v[90:91], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[10:11], v[26:27] op_sel:[1,0]
	scratch_store_dwordx2 off, v[90:91], s32 offset:552 ; 8-byte Folded Spill
	v_pk_fma_f32 v[4:5], v[4:5], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[4:5], s32 offset:488 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[4:5], off, s32 offset:392 ; 8-byte Folded Reload
	v_pk_mov_b32 v[86:87], v[38:39], v[10:11] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[2:3], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[2:3], s32 offset:496 ; 8-byte Folded Spill
	s_waitcnt vmcnt(1)
	v_pk_mov_b32 v[86:87], v[4:5], v[38:39] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[6:7], v[6:7], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[6:7], s32 offset:408 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[6:7], off, s32 offset:400 ; 8-byte Folded Reload
	v_pk_mov_b32 v[86:87], v[118:119], v[4:5] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[26:27], v[26:27], v[86:87], 1.0 op_sel_hi:[1,1,0]
	s_waitcnt vmcnt(0)
	v_pk_mov_b32 v[86:87], v[6:7], v[118:119] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[10:11], v[10:11], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[96:97], v[6:7] op_sel:[1,0]
	scratch_store_dwordx2 off, v[10:11], s32 offset:536 ; 8-byte Folded Spill
	v_pk_fma_f32 v[38:39], v[38:39], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[22:23], v[96:97] op_sel:[1,0]
	v_mov_b64_e32 v[10:11], v[8:9]
	v_pk_fma_f32 v[4:5], v[4:5], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[4:5], s32 offset:392 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[4:5], off, s32 offset:456 ; 8-byte Folded Reload
	v_pk_mov_b32 v[86:87], v[42:43], v[22:23] op_sel:[1,0]
	v_mov_b64_e32 v[8:9], v[18:19]
	v_pk_fma_f32 v[118:119], v[118:119], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_mov_b64_e32 v[18:19], v[66:67]
	scratch_load_dwordx2 v[66:67], off, s32 offset:272 ; 8-byte Folded Reload
	s_waitcnt vmcnt(1)
	v_pk_mov_b32 v[86:87], v[4:5], v[42:43] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[6:7], v[6:7], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[76:77], v[4:5] op_sel:[1,0]
	scratch_store_dwordx2 off, v[6:7], s32 offset:400 ; 8-byte Folded Spill
	v_pk_fma_f32 v[96:97], v[96:97], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[70:71], v[76:77] op_sel:[1,0]
	scratch_load_dwordx2 v[6:7], off, s32 offset:232 ; 8-byte Folded Reload
	v_pk_fma_f32 v[22:23], v[22:23], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[72:73], v[70:71] op_sel:[1,0]
	scratch_store_dwordx2 off, v[22:23], s32 offset:432 ; 8-byte Folded Spill
	v_pk_fma_f32 v[42:43], v[42:43], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[14:15], v[72:73] op_sel:[1,0]
	v_mov_b64_e32 v[22:23], v[24:25]
	v_pk_fma_f32 v[4:5], v[4:5], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[4:5], s32 offset:456 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[4:5], off, s32 offset:224 ; 8-byte Folded Reload
	v_mov_b64_e32 v[24:25], v[28:29]
	v_mov_b32_e32 v28, v32
	v_mov_b64_e32 v[32:33], v[36:37]
	v_mov_b64_e32 v[36:37], v[64:65]
	v_mov_b64_e32 v[64:65], v[82:83]
	v_mov_b64_e32 v[82:83], v[102:103]
	v_mov_b64_e32 v[102:103], v[114:115]
	v_mov_b64_e32 v[114:115], v[40:41]
	v_pk_mov_b32 v[86:87], v[114:115], v[14:15] op_sel:[1,0]
	v_mov_b64_e32 v[40:41], v[56:57]
	v_pk_fma_f32 v[76:77], v[76:77], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[20:21], v[114:115] op_sel:[1,0]
	v_mov_b64_e32 v[56:57], v[60:61]
	v_mov_b64_e32 v[60:61], v[74:75]
	v_mov_b64_e32 v[74:75], v[88:89]
	v_mov_b64_e32 v[88:89], v[106:107]
	v_mov_b64_e32 v[106:107], v[122:123]
	v_mov_b64_e32 v[122:123], v[16:17]
	v_mov_b64_e32 v[16:17], v[30:31]
	scratch_load_dwordx2 v[30:31], off, s32 offset:192 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[126:127], off, s32 offset:200 ; 8-byte Folded Reload
	v_pk_fma_f32 v[70:71], v[70:71], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[78:79], v[20:21] op_sel:[1,0]
	scratch_store_dwordx2 off, v[70:71], s32 offset:296 ; 8-byte Folded Spill
	v_pk_fma_f32 v[72:73], v[72:73], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[12:13], v[78:79] op_sel:[1,0]
	scratch_load_dwordx2 v[70:71], off, s32 offset:584 ; 8-byte Folded Reload
	v_pk_fma_f32 v[14:15], v[14:15], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[88:89], v[12:13] op_sel:[1,0]
	v_add_u32_e32 v28, -1, v28
	v_pk_fma_f32 v[114:115], v[114:115], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_cmp_eq_u32_e32 vcc, 0, v28
	s_or_b64 s[2:3], vcc, s[2:3]
	s_waitcnt vmcnt(4)
	v_pk_mov_b32 v[86:87], v[4:5], v[88:89] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[20:21], v[20:21], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[60:61], v[4:5] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[78:79], v[78:79], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[6:7], v[60:61] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[12:13], v[12:13], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[106:107], v[6:7] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[88:89], v[88:89], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[32:33], v[106:107] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[4:5], v[4:5], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[4:5], s32 offset:224 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[4:5], off, s32 offset:216 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:208 ; 8-byte Folded Reload
	v_pk_mov_b32 v[86:87], v[112:113], v[32:33] op_sel:[1,0]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[4:5], v[4:5], v[2:3], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[60:61], v[60:61], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[22:23], v[112:113] op_sel:[1,0]
	scratch_store_dwordx2 off, v[4:5], s32 offset:216 ; 8-byte Folded Spill
	v_pk_fma_f32 v[6:7], v[6:7], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[62:63], v[22:23] op_sel:[1,0]
	scratch_store_dwordx2 off, v[6:7], s32 offset:232 ; 8-byte Folded Spill
	v_pk_fma_f32 v[106:107], v[106:107], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[24:25], v[62:63] op_sel:[1,0]
	scratch_load_dwordx2 v[6:7], off, s32 offset:288 ; 8-byte Folded Reload
	v_pk_fma_f32 v[32:33], v[32:33], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[58:59], v[24:25] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[112:113], v[112:113], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[36:37], v[58:59] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[22:23], v[22:23], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[104:105], v[36:37] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[62:63], v[62:63], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[64:65], v[104:105] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[24:25], v[24:25], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[40:41], v[64:65] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[58:59], v[58:59], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[80:81], v[40:41] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[36:37], v[36:37], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[56:57], v[80:81] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[104:105], v[104:105], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[8:9], v[56:57] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[64:65], v[64:65], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[74:75], v[8:9] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[40:41], v[40:41], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[16:17], v[74:75] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[80:81], v[80:81], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[124:125], v[16:17] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[56:57], v[56:57], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[18:19], v[124:125] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[8:9], v[8:9], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[116:117], v[18:19] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[74:75], v[74:75], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[30:31], v[116:117] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[16:17], v[16:17], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[46:47], v[30:31] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[124:125], v[124:125], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[126:127], v[46:47] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[18:19], v[18:19], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[108:109], v[126:127] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[116:117], v[116:117], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[92:93], v[108:109] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[30:31], v[30:31], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[102:103], v[92:93] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[46:47], v[46:47], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[10:11], v[102:103] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[126:127], v[126:127], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[122:123], v[10:11] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[108:109], v[108:109], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[120:121], v[122:123] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[92:93], v[92:93], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[82:83], v[120:121] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[102:103], v[102:103], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[66:67], v[82:83] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[10:11], v[10:11], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[84:85], v[66:67] op_sel:[1,0]
	v_pk_fma_f32 v[66:67], v[66:67], v[4:5], 1.0 op_sel_hi:[1,1,0]
	scratch_load_dwordx2 v[4:5], off, s32 offset:568 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[2:3], off, s32 offset:240 ; 8-byte Folded Reload
	v_pk_fma_f32 v[122:123], v[122:123], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[86:87], v[110:111], v[84:85] op_sel:[1,0]
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[6:7], v[6:7], v[52:53], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[120:121], v[120:121], v[86:87], 1.0 op_sel_hi:[1,1,0]
	v_mov_b32_e32 v87, v110
	v_mov_b32_e32 v86, v70
	v_pk_fma_f32 v[82:83], v[82:83], v[86:87], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[66:67], s32 offset:272 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[6:7], s32 offset:288 ; 8-byte Folded Spill
	v_pk_fma_f32 v[84:85], v[84:85], v[6:7], 1.0 op_sel_hi:[1,1,0]
	v_mov_b32_e32 v6, v70
	v_mov_b32_e32 v66, v71
	s_waitcnt vmcnt(3)
	v_mov_b64_e32 v[90:91], v[4:5]
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[2:3], v[2:3], v[0:1], 1.0 op_sel_hi:[1,1,0]
	scratch_load_dwordx2 v[0:1], off, s32 offset:560 ; 8-byte Folded Reload
	v_pk_fma_f32 v[110:111], v[110:111], v[2:3], 1.0 op_sel_hi:[1,1,0]
	scratch_store_dwordx2 off, v[110:111], s32 offset:280 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[110:111], off, s32 offset:592 ; 8-byte Folded Reload
	s_waitcnt vmcnt(2)
	v_mov_b32_e32 v86, v0
	scratch_store_dwordx2 off, v[2:3], s32 offset:240 ; 8-byte Folded Spill
	v_mov_b64_e32 v[2:3], v[0:1]
	v_mov_b32_e32 v87, v1
	scratch_load_dwordx2 v[0:1], off, s32 offset:576 ; 8-byte Folded Reload
	s_waitcnt vmcnt(2)
	v_mov_b32_e32 v7, v110
	s_waitcnt vmcnt(0)
	v_mov_b32_e32 v52, v0
	v_mov_b64_e32 v[100:101], v[0:1]
	v_mov_b32_e32 v53, v1
	v_mov_b32_e32 v0, v4
	v_mov_b32_e32 v1, v5
	v_mov_b32_e32 v4, v111
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .LBB0_2
; %bb.3:
	s_or_b64 exec, exec, s[2:3]
	scratch_store_dwordx2 off, v[84:85], s32 offset:864 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[82:83], s32 offset:856 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[120:121], s32 offset:848 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[122:123], s32 offset:840 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[10:11], s32 offset:832 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[102:103], s32 offset:824 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[92:93], s32 offset:816 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[108:109], s32 offset:808 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[126:127], s32 offset:200 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[46:47], s32 offset:800 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[30:31], s32 offset:192 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[116:117], s32 offset:792 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[18:19], s32 offset:784 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[124:125], s32 offset:776 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[16:17], s32 offset:768 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[74:75], s32 offset:760 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[8:9], s32 offset:752 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[56:57], s32 offset:744 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[80:81], s32 offset:736 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[40:41], s32 offset:728 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[64:65], s32 offset:720 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[104:105], s32 offset:712 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[36:37], s32 offset:704 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[58:59], s32 offset:696 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[24:25], s32 offset:688 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[62:63], s32 offset:680 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[22:23], s32 offset:672 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[112:113], s32 offset:664 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[32:33], s32 offset:656 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[106:107], s32 offset:648 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[60:61], s32 offset:640 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[88:89], s32 offset:632 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[12:13], s32 offset:928 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[78:79], s32 offset:624 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[20:21], s32 offset:616 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[114:115], s32 offset:608 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[14:15], s32 offset:600 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[72:73], s32 offset:920 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[76:77], s32 offset:912 ; 8-byte Folded Spill
	v_mov_b64_e32 v[92:93], v[44:45]
	v_mov_b64_e32 v[44:45], v[68:69]
	v_mov_b64_e32 v[68:69], v[48:49]
	v_mov_b64_e32 v[48:49], v[34:35]
	scratch_load_dwordx2 v[20:21], off, s32 offset:336 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[18:19], off, s32 offset:512 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[0:1], off, s32 offset:360 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[16:17], off, s32 offset:504 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[104:105], off, s32 offset:472 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[124:125], off, s32 offset:480 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[34:35], off, s32 offset:528 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[46:47], off, s32 offset:440 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[30:31], off, s32 offset:520 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[62:63], off, s32 offset:464 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[10:11], off, s32 offset:328 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[102:103], off, s32 offset:416 ; 8-byte Folded Reload
	v_mov_b32_e32 v4, v71
	v_mov_b32_e32 v71, v110
	scratch_store_dwordx2 off, v[42:43], s32 offset:904 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[96:97], s32 offset:888 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[38:39], s32 offset:880 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[26:27], s32 offset:872 ; 8-byte Folded Spill
	v_mov_b64_e32 v[22:23], v[100:101]
	v_mov_b64_e32 v[6:7], v[70:71]
	scratch_load_dwordx2 v[96:97], off, s32 offset:2480 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[100:101], off, s32 offset:2488 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[42:43], off, s32 offset:2496 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[66:67], off, s32 offset:2504 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[26:27], off, s32 offset:2512 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[70:71], off, s32 offset:2520 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[38:39], off, s32 offset:2528 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[12:13], off, s32 offset:936 ; 8-byte Folded Reload
	v_mov_b64_e32 v[72:73], v[98:99]
	scratch_store_dwordx2 off, v[118:119], s32 offset:896 ; 8-byte Folded Spill
	scratch_load_dwordx2 v[14:15], off, s32 offset:408 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[8:9], off, s32 offset:496 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[126:127], off, s32 offset:488 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[118:119], off, s32 offset:552 ; 8-byte Folded Reload
	v_mov_b64_e32 v[98:99], v[50:51]
	scratch_load_dwordx2 v[122:123], off, s32 offset:376 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[40:41], off, s32 offset:368 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[50:51], off, s32 offset:352 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[60:61], off, s32 offset:456 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[114:115], off, s32 offset:432 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[58:59], off, s32 offset:448 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[112:113], off, s32 offset:424 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[80:81], off, s32 offset:400 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[64:65], off, s32 offset:392 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[84:85], off, s32 offset:384 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[32:33], off, s32 offset:536 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[78:79], off, s32 offset:544 ; 8-byte Folded Reload
	v_mov_b64_e32 v[106:107], v[54:55]
	scratch_load_dwordx2 v[54:55], off, s32 offset:344 ; 8-byte Folded Reload
	v_mov_b64_e32 v[52:53], v[94:95]
	v_mov_b64_e32 v[74:75], v[90:91]
	v_mov_b32_e32 v90, v111
	scratch_store_dwordx2 off, v[2:3], s32 offset:208 ; 8-byte Folded Spill
.LBB0_4:
	s_or_b64 exec, exec, s[0:1]
	scratch_load_dwordx2 v[2:3], off, s32 offset:944 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[110:111], off, s32 offset:920 ; 8-byte Folded Reload
	v_mov_b64_e32 v[36:37], v[6:7]
	s_waitcnt vmcnt(23)
	v_mov_b64_e32 v[88:89], v[70:71]
	v_mov_b64_e32 v[28:29], v[100:101]
	v_mov_b64_e32 v[116:117], v[26:27]
	s_waitcnt vmcnt(22)
	v_mov_b64_e32 v[56:57], v[38:39]
	s_waitcnt vmcnt(21)
	v_mov_b64_e32 v[12:13], v[96:97]
	v_mov_b64_e32 v[86:87], v[42:43]
	s_waitcnt vmcnt(1)
	flat_store_dword v[2:3], v36
	scratch_load_dwordx2 v[2:3], off, s32 offset:952 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[24:25], off, s32 offset:216 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v25
	scratch_load_dwordx2 v[2:3], off, s32 offset:960 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v24
	scratch_load_dwordx2 v[2:3], off, s32 offset:968 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[6:7], off, s32 offset:288 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v7
	scratch_load_dwordx2 v[2:3], off, s32 offset:976 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v6
	scratch_load_dwordx2 v[2:3], off, s32 offset:984 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[108:109], off, s32 offset:240 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v109
	scratch_load_dwordx2 v[2:3], off, s32 offset:992 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v108
	scratch_load_dwordx2 v[2:3], off, s32 offset:1000 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v4
	scratch_load_dwordx2 v[2:3], off, s32 offset:1008 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[4:5], off, s32 offset:208 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v5
	scratch_load_dwordx2 v[2:3], off, s32 offset:1016 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v4
	scratch_load_dwordx2 v[2:3], off, s32 offset:1024 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v23
	scratch_load_dwordx2 v[2:3], off, s32 offset:1032 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v22
	scratch_load_dwordx2 v[2:3], off, s32 offset:1040 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v75
	scratch_load_dwordx2 v[2:3], off, s32 offset:1048 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v74
	scratch_load_dwordx2 v[2:3], off, s32 offset:1056 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v37
	scratch_load_dwordx2 v[2:3], off, s32 offset:1064 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v51
	scratch_load_dwordx2 v[2:3], off, s32 offset:1072 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v50
	scratch_load_dwordx2 v[2:3], off, s32 offset:1080 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[82:83], off, s32 offset:256 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v83
	scratch_load_dwordx2 v[2:3], off, s32 offset:1088 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v82
	scratch_load_dwordx2 v[2:3], off, s32 offset:1096 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v41
	scratch_load_dwordx2 v[2:3], off, s32 offset:1104 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v40
	scratch_load_dwordx2 v[2:3], off, s32 offset:1112 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v90
	scratch_load_dwordx2 v[2:3], off, s32 offset:1120 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[74:75], off, s32 offset:264 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v75
	scratch_load_dwordx2 v[2:3], off, s32 offset:1128 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v74
	scratch_load_dwordx2 v[2:3], off, s32 offset:1136 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v123
	scratch_load_dwordx2 v[2:3], off, s32 offset:1144 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v122
	scratch_load_dwordx2 v[2:3], off, s32 offset:1152 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[22:23], off, s32 offset:248 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v23
	scratch_load_dwordx2 v[2:3], off, s32 offset:1160 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v22
	scratch_load_dwordx2 v[2:3], off, s32 offset:1168 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v53
	scratch_load_dwordx2 v[2:3], off, s32 offset:1176 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v52
	scratch_load_dwordx2 v[2:3], off, s32 offset:1184 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v103
	scratch_load_dwordx2 v[2:3], off, s32 offset:1192 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v102
	scratch_load_dwordx2 v[2:3], off, s32 offset:1200 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[90:91], off, s32 offset:312 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v91
	scratch_load_dwordx2 v[2:3], off, s32 offset:1208 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v90
	scratch_load_dwordx2 v[2:3], off, s32 offset:1216 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v11
	scratch_load_dwordx2 v[2:3], off, s32 offset:1224 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v10
	scratch_load_dwordx2 v[2:3], off, s32 offset:1232 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[70:71], off, s32 offset:304 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v71
	scratch_load_dwordx2 v[2:3], off, s32 offset:1240 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v70
	scratch_load_dwordx2 v[2:3], off, s32 offset:1248 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v63
	scratch_load_dwordx2 v[2:3], off, s32 offset:1256 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v62
	scratch_load_dwordx2 v[2:3], off, s32 offset:1264 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v31
	scratch_load_dwordx2 v[2:3], off, s32 offset:1272 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v30
	scratch_load_dwordx2 v[2:3], off, s32 offset:1280 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v47
	scratch_load_dwordx2 v[2:3], off, s32 offset:1288 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v46
	scratch_load_dwordx2 v[2:3], off, s32 offset:1296 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v35
	scratch_load_dwordx2 v[2:3], off, s32 offset:1304 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v34
	scratch_load_dwordx2 v[2:3], off, s32 offset:1312 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v125
	scratch_load_dwordx2 v[2:3], off, s32 offset:1320 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v124
	scratch_load_dwordx2 v[2:3], off, s32 offset:1328 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[100:101], off, s32 offset:320 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v101
	scratch_load_dwordx2 v[2:3], off, s32 offset:1336 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v100
	scratch_load_dwordx2 v[2:3], off, s32 offset:1344 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v105
	scratch_load_dwordx2 v[2:3], off, s32 offset:1352 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v104
	scratch_load_dwordx2 v[2:3], off, s32 offset:1360 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v17
	scratch_load_dwordx2 v[2:3], off, s32 offset:1368 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v16
	scratch_load_dwordx2 v[2:3], off, s32 offset:1376 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v1
	scratch_load_dwordx2 v[2:3], off, s32 offset:1384 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v0
	scratch_load_dwordx2 v[0:1], off, s32 offset:1392 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v19
	scratch_load_dwordx2 v[0:1], off, s32 offset:1400 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v18
	scratch_load_dwordx2 v[0:1], off, s32 offset:1408 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v21
	scratch_load_dwordx2 v[0:1], off, s32 offset:1416 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v20
	scratch_load_dwordx2 v[0:1], off, s32 offset:1424 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v49
	scratch_load_dwordx2 v[0:1], off, s32 offset:1432 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v48
	scratch_load_dwordx2 v[0:1], off, s32 offset:1440 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v55
	scratch_load_dwordx2 v[0:1], off, s32 offset:1448 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v54
	scratch_load_dwordx2 v[0:1], off, s32 offset:1456 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v69
	scratch_load_dwordx2 v[0:1], off, s32 offset:1464 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v68
	scratch_load_dwordx2 v[0:1], off, s32 offset:1472 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v85
	scratch_load_dwordx2 v[0:1], off, s32 offset:1480 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v84
	scratch_load_dwordx2 v[0:1], off, s32 offset:1488 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v99
	scratch_load_dwordx2 v[0:1], off, s32 offset:1496 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v98
	scratch_load_dwordx2 v[0:1], off, s32 offset:1504 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v113
	scratch_load_dwordx2 v[0:1], off, s32 offset:1512 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v112
	scratch_load_dwordx2 v[0:1], off, s32 offset:1520 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v45
	scratch_load_dwordx2 v[0:1], off, s32 offset:1528 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v44
	scratch_load_dwordx2 v[0:1], off, s32 offset:1536 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v59
	scratch_load_dwordx2 v[0:1], off, s32 offset:1544 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v58
	scratch_load_dwordx2 v[0:1], off, s32 offset:1552 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v73
	scratch_load_dwordx2 v[0:1], off, s32 offset:1560 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v72
	scratch_load_dwordx2 v[0:1], off, s32 offset:1568 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v79
	scratch_load_dwordx2 v[0:1], off, s32 offset:1576 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v78
	scratch_load_dwordx2 v[0:1], off, s32 offset:1584 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v93
	scratch_load_dwordx2 v[0:1], off, s32 offset:1592 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v92
	scratch_load_dwordx2 v[0:1], off, s32 offset:1600 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v107
	scratch_load_dwordx2 v[0:1], off, s32 offset:1608 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v106
	scratch_load_dwordx2 v[0:1], off, s32 offset:1616 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v119
	scratch_load_dwordx2 v[0:1], off, s32 offset:1624 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v118
	scratch_load_dwordx2 v[0:1], off, s32 offset:1632 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v127
	scratch_load_dwordx2 v[0:1], off, s32 offset:1640 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v126
	scratch_load_dwordx2 v[0:1], off, s32 offset:1648 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v9
	scratch_load_dwordx2 v[0:1], off, s32 offset:1656 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v8
	scratch_load_dwordx2 v[0:1], off, s32 offset:1664 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v15
	scratch_load_dwordx2 v[0:1], off, s32 offset:1672 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v14
	scratch_load_dwordx2 v[0:1], off, s32 offset:1680 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[26:27], off, s32 offset:872 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v27
	scratch_load_dwordx2 v[0:1], off, s32 offset:1688 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v26
	scratch_load_dwordx2 v[0:1], off, s32 offset:1696 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v33
	scratch_load_dwordx2 v[0:1], off, s32 offset:1704 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v32
	scratch_load_dwordx2 v[0:1], off, s32 offset:1712 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[38:39], off, s32 offset:880 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v39
	scratch_load_dwordx2 v[0:1], off, s32 offset:1720 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v38
	scratch_load_dwordx2 v[0:1], off, s32 offset:1728 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v65
	scratch_load_dwordx2 v[0:1], off, s32 offset:1736 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v64
	scratch_load_dwordx2 v[0:1], off, s32 offset:1744 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[118:119], off, s32 offset:896 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v119
	scratch_load_dwordx2 v[0:1], off, s32 offset:1752 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v118
	scratch_load_dwordx2 v[0:1], off, s32 offset:1760 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v81
	scratch_load_dwordx2 v[0:1], off, s32 offset:1768 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v80
	scratch_load_dwordx2 v[0:1], off, s32 offset:1776 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[96:97], off, s32 offset:888 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v97
	scratch_load_dwordx2 v[0:1], off, s32 offset:1784 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v96
	scratch_load_dwordx2 v[0:1], off, s32 offset:1792 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v115
	scratch_load_dwordx2 v[0:1], off, s32 offset:1800 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v114
	scratch_load_dwordx2 v[0:1], off, s32 offset:1808 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[42:43], off, s32 offset:904 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v43
	scratch_load_dwordx2 v[0:1], off, s32 offset:1816 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v42
	scratch_load_dwordx2 v[0:1], off, s32 offset:1824 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v61
	scratch_load_dwordx2 v[0:1], off, s32 offset:1832 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v60
	scratch_load_dwordx2 v[0:1], off, s32 offset:1840 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[76:77], off, s32 offset:912 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v77
	scratch_load_dwordx2 v[0:1], off, s32 offset:1848 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v76
	scratch_load_dwordx2 v[0:1], off, s32 offset:1856 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[94:95], off, s32 offset:296 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v95
	scratch_load_dwordx2 v[0:1], off, s32 offset:1864 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v94
	scratch_load_dwordx2 v[0:1], off, s32 offset:1872 ; 8-byte Folded Reload
	s_nop 0
	flat_store_dword v[12:13], v111
	scratch_load_dwordx2 v[12:13], off, s32 offset:928 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v110
	scratch_load_dwordx2 v[0:1], off, s32 offset:1880 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:600 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:1888 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:608 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:1896 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[28:29], v1
	flat_store_dword v[2:3], v0
	scratch_load_dwordx2 v[0:1], off, s32 offset:616 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:1904 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[86:87], v1
	flat_store_dword v[2:3], v0
	scratch_load_dwordx2 v[0:1], off, s32 offset:624 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:1912 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[66:67], v1
	flat_store_dword v[2:3], v0
	scratch_load_dwordx2 v[0:1], off, s32 offset:1920 ; 8-byte Folded Reload
	s_nop 0
	flat_store_dword v[116:117], v13
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v12
	scratch_load_dwordx2 v[0:1], off, s32 offset:1928 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:632 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:1936 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:224 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:1944 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[88:89], v1
	flat_store_dword v[2:3], v0
	scratch_load_dwordx2 v[0:1], off, s32 offset:640 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:1952 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[56:57], v1
	flat_store_dword v[2:3], v0
	scratch_load_dwordx2 v[0:1], off, s32 offset:232 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:936 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v1
	scratch_load_dwordx2 v[2:3], off, s32 offset:1960 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[2:3], v0
	scratch_load_dwordx2 v[0:1], off, s32 offset:1968 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:648 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:1976 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:1984 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:656 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:1992 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2000 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:664 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2008 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2016 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:672 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2024 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2032 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:680 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2040 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2048 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:688 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2056 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2064 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:696 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2072 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2080 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:704 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2088 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2096 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:712 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2104 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2112 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:720 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2120 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2128 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:728 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2136 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2144 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:736 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2152 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2160 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:744 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2168 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2176 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:752 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2184 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2192 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:760 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2200 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2208 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:768 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2216 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2224 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:776 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2232 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2240 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:784 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2248 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2256 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:792 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2264 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2272 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:192 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2280 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2288 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:800 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2296 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2304 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:200 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2312 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2320 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:808 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2328 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2336 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:816 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2344 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2352 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:824 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2360 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2368 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:832 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2376 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2384 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:840 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2392 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2400 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:848 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2408 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2416 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:856 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2424 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2432 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:272 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2440 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2448 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:864 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2456 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dwordx2 v[0:1], off, s32 offset:2464 ; 8-byte Folded Reload
	s_nop 0
	scratch_load_dwordx2 v[2:3], off, s32 offset:280 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v3
	scratch_load_dwordx2 v[0:1], off, s32 offset:2472 ; 8-byte Folded Reload
	s_waitcnt vmcnt(0)
	flat_store_dword v[0:1], v2
	scratch_load_dword v127, off, s32       ; 4-byte Folded Reload
	scratch_load_dword v126, off, s32 offset:4 ; 4-byte Folded Reload
	scratch_load_dword v125, off, s32 offset:8 ; 4-byte Folded Reload
	scratch_load_dword v124, off, s32 offset:12 ; 4-byte Folded Reload
	scratch_load_dword v123, off, s32 offset:16 ; 4-byte Folded Reload
	scratch_load_dword v122, off, s32 offset:20 ; 4-byte Folded Reload
	scratch_load_dword v121, off, s32 offset:24 ; 4-byte Folded Reload
	scratch_load_dword v120, off, s32 offset:28 ; 4-byte Folded Reload
	scratch_load_dword v111, off, s32 offset:32 ; 4-byte Folded Reload
	scratch_load_dword v110, off, s32 offset:36 ; 4-byte Folded Reload
	scratch_load_dword v109, off, s32 offset:40 ; 4-byte Folded Reload
	scratch_load_dword v108, off, s32 offset:44 ; 4-byte Folded Reload
	scratch_load_dword v107, off, s32 offset:48 ; 4-byte Folded Reload
	scratch_load_dword v106, off, s32 offset:52 ; 4-byte Folded Reload
	scratch_load_dword v105, off, s32 offset:56 ; 4-byte Folded Reload
	scratch_load_dword v104, off, s32 offset:60 ; 4-byte Folded Reload
	scratch_load_dword v95, off, s32 offset:64 ; 4-byte Folded Reload
	scratch_load_dword v94, off, s32 offset:68 ; 4-byte Folded Reload
	scratch_load_dword v93, off, s32 offset:72 ; 4-byte Folded Reload
	scratch_load_dword v92, off, s32 offset:76 ; 4-byte Folded Reload
	scratch_load_dword v91, off, s32 offset:80 ; 4-byte Folded Reload
	scratch_load_dword v90, off, s32 offset:84 ; 4-byte Folded Reload
	scratch_load_dword v89, off, s32 offset:88 ; 4-byte Folded Reload
	scratch_load_dword v88, off, s32 offset:92 ; 4-byte Folded Reload
	scratch_load_dword v79, off, s32 offset:96 ; 4-byte Folded Reload
	scratch_load_dword v78, off, s32 offset:100 ; 4-byte Folded Reload
	scratch_load_dword v77, off, s32 offset:104 ; 4-byte Folded Reload
	scratch_load_dword v76, off, s32 offset:108 ; 4-byte Folded Reload
	scratch_load_dword v75, off, s32 offset:112 ; 4-byte Folded Reload
	scratch_load_dword v74, off, s32 offset:116 ; 4-byte Folded Reload
	scratch_load_dword v73, off, s32 offset:120 ; 4-byte Folded Reload
	scratch_load_dword v72, off, s32 offset:124 ; 4-byte Folded Reload
	scratch_load_dword v63, off, s32 offset:128 ; 4-byte Folded Reload
	scratch_load_dword v62, off, s32 offset:132 ; 4-byte Folded Reload
	scratch_load_dword v61, off, s32 offset:136 ; 4-byte Folded Reload
	scratch_load_dword v60, off, s32 offset:140 ; 4-byte Folded Reload
	scratch_load_dword v59, off, s32 offset:144 ; 4-byte Folded Reload
	scratch_load_dword v58, off, s32 offset:148 ; 4-byte Folded Reload
	scratch_load_dword v57, off, s32 offset:152 ; 4-byte Folded Reload
	scratch_load_dword v56, off, s32 offset:156 ; 4-byte Folded Reload
	scratch_load_dword v47, off, s32 offset:160 ; 4-byte Folded Reload
	scratch_load_dword v46, off, s32 offset:164 ; 4-byte Folded Reload
	scratch_load_dword v45, off, s32 offset:168 ; 4-byte Folded Reload
	scratch_load_dword v44, off, s32 offset:172 ; 4-byte Folded Reload
	scratch_load_dword v43, off, s32 offset:176 ; 4-byte Folded Reload
	scratch_load_dword v42, off, s32 offset:180 ; 4-byte Folded Reload
	scratch_load_dword v41, off, s32 offset:184 ; 4-byte Folded Reload
	scratch_load_dword v40, off, s32 offset:188 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0) lgkmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	_ZL5relaxPfi, .Lfunc_end0-_ZL5relaxPfi
                                        ; -- End function
	.set .L_ZL5relaxPfi.num_vgpr, 128
	.set .L_ZL5relaxPfi.num_agpr, 0
	.set .L_ZL5relaxPfi.numbered_sgpr, 33
	.set .L_ZL5relaxPfi.num_named_barrier, 0
	.set .L_ZL5relaxPfi.private_seg_size, 2540
	.set .L_ZL5relaxPfi.uses_vcc, 1
	.set .L_ZL5relaxPfi.uses_flat_scratch, 0
	.set .L_ZL5relaxPfi.has_dyn_sized_stack, 0
	.set .L_ZL5relaxPfi.has_recursion, 0
	.set .L_ZL5relaxPfi.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Function info:
; codeLenInByte = 15996
; TotalNumSgprs: 39
; NumVgprs: 128
; NumAgprs: 0
; TotalNumVgprs: 128
; ScratchSize: 2540
; MemoryBound: 0
	.text
	.protected	_Z1kPfi                 ; -- Begin function _Z1kPfi
	.globl	_Z1kPfi
	.p2align	8
	.type	_Z1kPfi,@function
_Z1kPfi:                                ; @_Z1kPfi
; %bb.0:
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dword s4, s[0:1], 0x8
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v0
	s_getpc_b64 s[0:1]
	s_add_u32 s0, s0, _ZL5relaxPfi@rel32@lo+4
	s_addc_u32 s1, s1, _ZL5relaxPfi@rel32@hi+12
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[0:1], s[2:3], 0, v[0:1]
	v_mov_b32_e32 v2, s4
	s_mov_b32 s32, 0
	s_swappc_b64 s[30:31], s[0:1]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _Z1kPfi
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 2540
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
		.amdhsa_next_free_sgpr 33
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
.Lfunc_end1:
	.size	_Z1kPfi, .Lfunc_end1-_Z1kPfi
                                        ; -- End function
	.set _Z1kPfi.num_vgpr, max(3, .L_ZL5relaxPfi.num_vgpr)
	.set _Z1kPfi.num_agpr, max(0, .L_ZL5relaxPfi.num_agpr)
	.set _Z1kPfi.numbered_sgpr, max(33, .L_ZL5relaxPfi.numbered_sgpr)
	.set _Z1kPfi.num_named_barrier, max(0, .L_ZL5relaxPfi.num_named_barrier)
	.set _Z1kPfi.private_seg_size, 0+max(.L_ZL5relaxPfi.private_seg_size)
	.set _Z1kPfi.uses_vcc, or(1, .L_ZL5relaxPfi.uses_vcc)
	.set _Z1kPfi.uses_flat_scratch, or(0, .L_ZL5relaxPfi.uses_flat_scratch)
	.set _Z1kPfi.has_dyn_sized_stack, or(0, .L_ZL5relaxPfi.has_dyn_sized_stack)
	.set _Z1kPfi.has_recursion, or(0, .L_ZL5relaxPfi.has_recursion)
	.set _Z1kPfi.has_indirect_call, or(0, .L_ZL5relaxPfi.has_indirect_call)
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 72
; TotalNumSgprs: 39
; NumVgprs: 128
; NumAgprs: 0
; TotalNumVgprs: 128
; ScratchSize: 2540
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 4
; VGPRBlocks: 15
; NumSGPRsForWavesPerEU: 39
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
	.set amdgpu.max_num_vgpr, 128
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 33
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
    .private_segment_fixed_size: 2540
    .sgpr_count:     39
    .sgpr_spill_count: 0
    .symbol:         _Z1kPfi.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     128
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
