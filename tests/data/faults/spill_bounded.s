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
	v_lshl_add_u64 v[212:213], s[4:5], 0, v[0:1]
	global_load_dword v242, v0, s[4:5]
	s_lshl_b64 s[4:5], s[2:3], 2
	v_lshl_add_u64 v[230:231], v[212:213], 0, s[4:5]
	v_lshl_add_u64 v[234:235], v[230:231], 0, s[4:5]
	v_lshl_add_u64 v[236:237], v[234:235], 0, s[4:5]
	v_lshl_add_u64 v[240:241], v[236:237], 0, s[4:5]
	v_lshl_add_u64 v[204:205], v[240:241], 0, s[4:5]
	v_lshl_add_u64 v[224:225], v[204:205], 0, s[4:5]
	v_lshl_add_u64 v[228:229], v[224:225], 0, s[4:5]
	v_lshl_add_u64 v[0:1], v[228:229], 0, s[4:5]
	v_lshl_add_u64 v[2:3], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a17, v1
	v_accvgpr_write_b32 a16, v0
	global_load_dword v217, v[0:1], off
	global_load_dword v216, v[2:3], off
	v_lshl_add_u64 v[0:1], v[2:3], 0, s[4:5]
	v_accvgpr_write_b32 a21, v1
	global_load_dword v219, v[0:1], off
	v_accvgpr_write_b32 a20, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a23, v1
	global_load_dword v218, v[0:1], off
	v_accvgpr_write_b32 a22, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a25, v1
	global_load_dword v223, v[0:1], off
	v_accvgpr_write_b32 a24, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a27, v1
	global_load_dword v222, v[0:1], off
	v_accvgpr_write_b32 a26, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a29, v1
	global_load_dword v243, v[0:1], off
	v_accvgpr_write_b32 a28, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a31, v1
	global_load_dword v33, v[0:1], off
	v_accvgpr_write_b32 a30, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a33, v1
	global_load_dword v32, v[0:1], off
	v_accvgpr_write_b32 a32, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a35, v1
	global_load_dword v39, v[0:1], off
	v_accvgpr_write_b32 a34, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a37, v1
	global_load_dword v38, v[0:1], off
	v_accvgpr_write_b32 a36, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a39, v1
	global_load_dword v45, v[0:1], off
	v_accvgpr_write_b32 a38, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a41, v1
	v_lshl_add_u64 v[246:247], v[0:1], 0, s[4:5]
	global_load_dword v44, v[0:1], off
	v_accvgpr_write_b32 a40, v0
	v_lshl_add_u64 v[0:1], v[246:247], 0, s[4:5]
	v_accvgpr_write_b32 a45, v1
	global_load_dword v53, v[0:1], off
	v_accvgpr_write_b32 a44, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a47, v1
	global_load_dword v52, v[0:1], off
	v_accvgpr_write_b32 a46, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a49, v1
	global_load_dword v59, v[0:1], off
	v_accvgpr_write_b32 a48, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a51, v1
	global_load_dword v58, v[0:1], off
	v_accvgpr_write_b32 a50, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a53, v1
	global_load_dword v65, v[0:1], off
	v_accvgpr_write_b32 a52, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a55, v1
	global_load_dword v64, v[0:1], off
	v_accvgpr_write_b32 a54, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a57, v1
	global_load_dword v71, v[0:1], off
	v_accvgpr_write_b32 a56, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a59, v1
	global_load_dword v70, v[0:1], off
	v_accvgpr_write_b32 a58, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a61, v1
	global_load_dword v77, v[0:1], off
	v_accvgpr_write_b32 a60, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a63, v1
	global_load_dword v76, v[0:1], off
	v_accvgpr_write_b32 a62, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a65, v1
	global_load_dword v83, v[0:1], off
	v_accvgpr_write_b32 a64, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a67, v1
	global_load_dword v82, v[0:1], off
	v_accvgpr_write_b32 a66, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a69, v1
	global_load_dword v89, v[0:1], off
	v_accvgpr_write_b32 a68, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a71, v1
	global_load_dword v88, v[0:1], off
	v_accvgpr_write_b32 a70, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a73, v1
	global_load_dword v95, v[0:1], off
	v_accvgpr_write_b32 a72, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a75, v1
	global_load_dword v94, v[0:1], off
	v_accvgpr_write_b32 a74, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a77, v1
	global_load_dword v101, v[0:1], off
	v_accvgpr_write_b32 a76, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a79, v1
	global_load_dword v100, v[0:1], off
	v_accvgpr_write_b32 a78, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a81, v1
	global_load_dword v107, v[0:1], off
	v_accvgpr_write_b32 a80, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a83, v1
	global_load_dword v106, v[0:1], off
	v_accvgpr_write_b32 a82, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a85, v1
	global_load_dword v113, v[0:1], off
	v_accvgpr_write_b32 a84, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a87, v1
	global_load_dword v112, v[0:1], off
	v_accvgpr_write_b32 a86, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a89, v1
	global_load_dword v119, v[0:1], off
	v_accvgpr_write_b32 a88, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a91, v1
	global_load_dword v118, v[0:1], off
	v_accvgpr_write_b32 a90, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a93, v1
	global_load_dword v125, v[0:1], off
	v_accvgpr_write_b32 a92, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a95, v1
	global_load_dword v124, v[0:1], off
	v_accvgpr_write_b32 a94, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a97, v1
	global_load_dword v131, v[0:1], off
	v_accvgpr_write_b32 a96, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a99, v1
	global_load_dword v130, v[0:1], off
	v_accvgpr_write_b32 a98, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a101, v1
	global_load_dword v137, v[0:1], off
	v_accvgpr_write_b32 a100, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a103, v1
	global_load_dword v136, v[0:1], off
	v_accvgpr_write_b32 a102, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a105, v1
	global_load_dword v143, v[0:1], off
	v_accvgpr_write_b32 a104, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a107, v1
	global_load_dword v142, v[0:1], off
	v_accvgpr_write_b32 a106, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a109, v1
	global_load_dword v149, v[0:1], off
	v_accvgpr_write_b32 a108, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a111, v1
	global_load_dword v148, v[0:1], off
	v_accvgpr_write_b32 a110, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a113, v1
	global_load_dword v155, v[0:1], off
	v_accvgpr_write_b32 a112, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a115, v1
	global_load_dword v154, v[0:1], off
	v_accvgpr_write_b32 a114, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a117, v1
	global_load_dword v161, v[0:1], off
	v_accvgpr_write_b32 a116, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a119, v1
	global_load_dword v160, v[0:1], off
	v_accvgpr_write_b32 a118, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a121, v1
	global_load_dword v167, v[0:1], off
	v_accvgpr_write_b32 a120, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a123, v1
	global_load_dword v166, v[0:1], off
	v_accvgpr_write_b32 a122, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a125, v1
	global_load_dword v173, v[0:1], off
	v_accvgpr_write_b32 a124, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a127, v1
	global_load_dword v172, v[0:1], off
	v_accvgpr_write_b32 a126, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a129, v1
	global_load_dword v179, v[0:1], off
	v_accvgpr_write_b32 a128, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a131, v1
	global_load_dword v178, v[0:1], off
	v_accvgpr_write_b32 a130, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a133, v1
	global_load_dword v185, v[0:1], off
	v_accvgpr_write_b32 a132, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a135, v1
	global_load_dword v184, v[0:1], off
	v_accvgpr_write_b32 a134, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a137, v1
	global_load_dword v191, v[0:1], off
	v_accvgpr_write_b32 a136, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a139, v1
	global_load_dword v190, v[0:1], off
	v_accvgpr_write_b32 a138, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a141, v1
	global_load_dword v197, v[0:1], off
	v_accvgpr_write_b32 a140, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a143, v1
	global_load_dword v196, v[0:1], off
	v_accvgpr_write_b32 a142, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a145, v1
	global_load_dword v203, v[0:1], off
	v_accvgpr_write_b32 a144, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a147, v1
	global_load_dword v202, v[0:1], off
	v_accvgpr_write_b32 a146, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a149, v1
	global_load_dword v209, v[0:1], off
	v_accvgpr_write_b32 a148, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a151, v1
	global_load_dword v208, v[0:1], off
	v_accvgpr_write_b32 a150, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a153, v1
	global_load_dword v215, v[0:1], off
	v_accvgpr_write_b32 a152, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a155, v1
	global_load_dword v214, v[0:1], off
	v_accvgpr_write_b32 a154, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a157, v1
	global_load_dword v221, v[0:1], off
	v_accvgpr_write_b32 a156, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a159, v1
	global_load_dword v220, v[0:1], off
	v_accvgpr_write_b32 a158, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a161, v1
	global_load_dword v227, v[0:1], off
	v_accvgpr_write_b32 a160, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a163, v1
	global_load_dword v226, v[0:1], off
	v_accvgpr_write_b32 a162, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a165, v1
	global_load_dword v233, v[0:1], off
	v_accvgpr_write_b32 a164, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a167, v1
	global_load_dword v232, v[0:1], off
	v_accvgpr_write_b32 a166, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a169, v1
	global_load_dword v239, v[0:1], off
	v_accvgpr_write_b32 a168, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a171, v1
	global_load_dword v238, v[0:1], off
	v_accvgpr_write_b32 a170, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_accvgpr_write_b32 a173, v1
	global_load_dword v245, v[0:1], off
	v_accvgpr_write_b32 a172, v0
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[4:5]
	v_lshl_add_u64 v[248:249], v[0:1], 0, s[4:5]
	v_lshl_add_u64 v[252:253], v[248:249], 0, s[4:5]
	v_accvgpr_write_b32 a19, v3
	v_lshl_add_u64 v[254:255], v[252:253], 0, s[4:5]
	v_accvgpr_write_b32 a18, v2
	v_lshl_add_u64 v[2:3], v[254:255], 0, s[4:5]
	v_lshl_add_u64 v[4:5], v[2:3], 0, s[4:5]
	v_lshl_add_u64 v[8:9], v[4:5], 0, s[4:5]
	v_lshl_add_u64 v[10:11], v[8:9], 0, s[4:5]
	v_lshl_add_u64 v[14:15], v[10:11], 0, s[4:5]
	v_lshl_add_u64 v[16:17], v[14:15], 0, s[4:5]
	v_lshl_add_u64 v[20:21], v[16:17], 0, s[4:5]
	v_lshl_add_u64 v[22:23], v[20:21], 0, s[4:5]
	v_lshl_add_u64 v[26:27], v[22:23], 0, s[4:5]
	v_lshl_add_u64 v[28:29], v[26:27], 0, s[4:5]
	v_lshl_add_u64 v[34:35], v[28:29], 0, s[4:5]
	v_lshl_add_u64 v[36:37], v[34:35], 0, s[4:5]
	v_lshl_add_u64 v[42:43], v[36:37], 0, s[4:5]
	v_lshl_add_u64 v[46:47], v[42:43], 0, s[4:5]
	v_lshl_add_u64 v[50:51], v[46:47], 0, s[4:5]
	v_lshl_add_u64 v[54:55], v[50:51], 0, s[4:5]
	v_lshl_add_u64 v[60:61], v[54:55], 0, s[4:5]
	v_lshl_add_u64 v[62:63], v[60:61], 0, s[4:5]
	v_lshl_add_u64 v[68:69], v[62:63], 0, s[4:5]
	v_lshl_add_u64 v[72:73], v[68:69], 0, s[4:5]
	v_lshl_add_u64 v[78:79], v[72:73], 0, s[4:5]
	v_lshl_add_u64 v[80:81], v[78:79], 0, s[4:5]
	v_lshl_add_u64 v[86:87], v[80:81], 0, s[4:5]
	v_lshl_add_u64 v[90:91], v[86:87], 0, s[4:5]
	v_lshl_add_u64 v[96:97], v[90:91], 0, s[4:5]
	v_lshl_add_u64 v[98:99], v[96:97], 0, s[4:5]
	v_lshl_add_u64 v[104:105], v[98:99], 0, s[4:5]
	v_lshl_add_u64 v[108:109], v[104:105], 0, s[4:5]
	v_lshl_add_u64 v[114:115], v[108:109], 0, s[4:5]
	v_lshl_add_u64 v[116:117], v[114:115], 0, s[4:5]
	v_lshl_add_u64 v[122:123], v[116:117], 0, s[4:5]
	v_lshl_add_u64 v[126:127], v[122:123], 0, s[4:5]
	v_lshl_add_u64 v[132:133], v[126:127], 0, s[4:5]
	v_lshl_add_u64 v[134:135], v[132:133], 0, s[4:5]
	v_lshl_add_u64 v[140:141], v[134:135], 0, s[4:5]
	v_lshl_add_u64 v[144:145], v[140:141], 0, s[4:5]
	v_lshl_add_u64 v[150:151], v[144:145], 0, s[4:5]
	v_lshl_add_u64 v[152:153], v[150:151], 0, s[4:5]
	v_lshl_add_u64 v[158:159], v[152:153], 0, s[4:5]
	v_lshl_add_u64 v[162:163], v[158:159], 0, s[4:5]
	v_lshl_add_u64 v[168:169], v[162:163], 0, s[4:5]
	v_lshl_add_u64 v[170:171], v[168:169], 0, s[4:5]
	v_lshl_add_u64 v[176:177], v[170:171], 0, s[4:5]
	v_lshl_add_u64 v[180:181], v[176:177], 0, s[4:5]
	v_lshl_add_u64 v[186:187], v[180:181], 0, s[4:5]
	v_lshl_add_u64 v[188:189], v[186:187], 0, s[4:5]
	v_lshl_add_u64 v[194:195], v[188:189], 0, s[4:5]
	v_lshl_add_u64 v[198:199], v[194:195], 0, s[4:5]
	v_lshl_add_u64 v[206:207], v[198:199], 0, s[4:5]
	v_accvgpr_write_b32 a176, v206
	v_accvgpr_write_b32 a177, v207
	global_load_dword v200, v[206:207], off
	global_load_dword v211, v[230:231], off
	global_load_dword v210, v[234:235], off
	s_nop 0
	global_load_dword v207, v[236:237], off
	global_load_dword v206, v[240:241], off
	v_accvgpr_write_b32 a175, v1
	v_accvgpr_write_b32 a10, v204
	v_accvgpr_write_b32 a12, v224
	v_accvgpr_write_b32 a14, v228
	global_load_dword v244, v[0:1], off
	v_accvgpr_write_b32 a174, v0
	global_load_dword v251, v[248:249], off
	global_load_dword v250, v[252:253], off
	global_load_dword v1, v[254:255], off
	global_load_dword v0, v[2:3], off
	global_load_dword v7, v[4:5], off
	global_load_dword v6, v[8:9], off
	global_load_dword v13, v[10:11], off
	global_load_dword v12, v[14:15], off
	global_load_dword v19, v[16:17], off
	global_load_dword v18, v[20:21], off
	global_load_dword v25, v[22:23], off
	global_load_dword v24, v[26:27], off
	global_load_dword v31, v[28:29], off
	global_load_dword v30, v[34:35], off
	global_load_dword v41, v[36:37], off
	global_load_dword v40, v[42:43], off
	global_load_dword v49, v[46:47], off
	global_load_dword v48, v[50:51], off
	global_load_dword v57, v[54:55], off
	global_load_dword v56, v[60:61], off
	global_load_dword v67, v[62:63], off
	global_load_dword v66, v[68:69], off
	global_load_dword v75, v[72:73], off
	global_load_dword v74, v[78:79], off
	global_load_dword v85, v[80:81], off
	global_load_dword v84, v[86:87], off
	global_load_dword v93, v[90:91], off
	global_load_dword v92, v[96:97], off
	global_load_dword v103, v[98:99], off
	global_load_dword v102, v[104:105], off
	global_load_dword v111, v[108:109], off
	global_load_dword v110, v[114:115], off
	global_load_dword v121, v[116:117], off
	global_load_dword v120, v[122:123], off
	global_load_dword v129, v[126:127], off
	global_load_dword v128, v[132:133], off
	global_load_dword v139, v[134:135], off
	global_load_dword v138, v[140:141], off
	global_load_dword v147, v[144:145], off
	global_load_dword v146, v[150:151], off
	global_load_dword v157, v[152:153], off
	global_load_dword v156, v[158:159], off
	global_load_dword v165, v[162:163], off
	global_load_dword v164, v[168:169], off
	global_load_dword v175, v[170:171], off
	global_load_dword v174, v[176:177], off
	global_load_dword v183, v[180:181], off
	global_load_dword v182, v[186:187], off
	global_load_dword v193, v[188:189], off
	global_load_dword v192, v[194:195], off
	global_load_dword v201, v[198:199], off
	v_accvgpr_write_b32 a11, v205
	global_load_dword v205, v[204:205], off
	v_accvgpr_write_b32 a13, v225
	global_load_dword v204, v[224:225], off
	v_accvgpr_write_b32 a15, v229
	global_load_dword v228, v[228:229], off
	v_cmp_lt_i64_e64 s[0:1], s[2:3], 1
	global_load_dword v224, v[246:247], off
	v_accvgpr_write_b32 a42, v246
	s_and_b64 vcc, exec, s[0:1]
	v_accvgpr_write_b32 a43, v247
	s_cbranch_vccnz .LBB0_4
; %bb.1:
	v_accvgpr_write_b32 a8, v240
	v_accvgpr_write_b32 a6, v236
	v_accvgpr_write_b32 a4, v234
	v_accvgpr_write_b32 a2, v230
	v_accvgpr_write_b32 a0, v212
	v_accvgpr_write_b32 a9, v241
	v_accvgpr_write_b32 a7, v237
	v_accvgpr_write_b32 a5, v235
	v_accvgpr_write_b32 a3, v231
	v_accvgpr_write_b32 a1, v213
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	s_waitcnt vmcnt(1)
	v_pk_fma_f32 v[212:213], v[228:229], v[242:243], 1.0 op_sel_hi:[0,1,0]
	v_mov_b32_e32 v228, v243
	v_mov_b32_e32 v229, v71
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[230:231], v[224:225], v[228:229], 1.0 op_sel_hi:[0,1,0]
	v_pk_mov_b32 v[224:225], v[76:77], v[70:71] op_sel:[1,0]
	v_pk_fma_f32 v[240:241], v[216:217], v[32:33], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[32:33], v[32:33], v[52:53], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[52:53], v[52:53], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[82:83], v[76:77] op_sel:[1,0]
	v_pk_fma_f32 v[236:237], v[218:219], v[38:39], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[38:39], v[38:39], v[58:59], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[58:59], v[58:59], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[88:89], v[82:83] op_sel:[1,0]
	v_pk_fma_f32 v[234:235], v[222:223], v[44:45], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[44:45], v[44:45], v[64:65], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[64:65], v[64:65], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[94:95], v[88:89] op_sel:[1,0]
	v_pk_fma_f32 v[210:211], v[210:211], v[216:217], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[70:71], v[70:71], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[100:101], v[94:95] op_sel:[1,0]
	v_pk_fma_f32 v[206:207], v[206:207], v[218:219], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[76:77], v[76:77], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[106:107], v[100:101] op_sel:[1,0]
	v_pk_fma_f32 v[204:205], v[204:205], v[222:223], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[82:83], v[82:83], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[112:113], v[106:107] op_sel:[1,0]
	s_add_i32 s2, s2, -1
	v_pk_fma_f32 v[88:89], v[88:89], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[118:119], v[112:113] op_sel:[1,0]
	s_cmp_lg_u32 s2, 0
	v_pk_fma_f32 v[94:95], v[94:95], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[124:125], v[118:119] op_sel:[1,0]
	v_mov_b32_e32 v242, v212
	v_pk_fma_f32 v[100:101], v[100:101], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[130:131], v[124:125] op_sel:[1,0]
	v_mov_b32_e32 v228, v213
	v_pk_fma_f32 v[106:107], v[106:107], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[136:137], v[130:131] op_sel:[1,0]
	v_mov_b32_e32 v243, v230
	v_pk_fma_f32 v[112:113], v[112:113], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[142:143], v[136:137] op_sel:[1,0]
	v_mov_b32_e32 v216, v240
	v_pk_fma_f32 v[118:119], v[118:119], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[148:149], v[142:143] op_sel:[1,0]
	v_mov_b32_e32 v217, v241
	v_pk_fma_f32 v[124:125], v[124:125], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[154:155], v[148:149] op_sel:[1,0]
	v_mov_b32_e32 v218, v236
	v_pk_fma_f32 v[130:131], v[130:131], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[160:161], v[154:155] op_sel:[1,0]
	v_mov_b32_e32 v219, v237
	v_pk_fma_f32 v[136:137], v[136:137], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[166:167], v[160:161] op_sel:[1,0]
	v_mov_b32_e32 v222, v234
	v_pk_fma_f32 v[142:143], v[142:143], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[172:173], v[166:167] op_sel:[1,0]
	v_mov_b32_e32 v223, v235
	v_pk_fma_f32 v[148:149], v[148:149], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[178:179], v[172:173] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[154:155], v[154:155], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[184:185], v[178:179] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[160:161], v[160:161], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[190:191], v[184:185] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[166:167], v[166:167], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[196:197], v[190:191] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[172:173], v[172:173], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[202:203], v[196:197] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[178:179], v[178:179], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[208:209], v[202:203] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[184:185], v[184:185], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[214:215], v[208:209] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[190:191], v[190:191], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[220:221], v[214:215] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[196:197], v[196:197], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[226:227], v[220:221] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[202:203], v[202:203], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[232:233], v[226:227] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[208:209], v[208:209], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[238:239], v[232:233] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[214:215], v[214:215], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[244:245], v[238:239] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[220:221], v[220:221], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[250:251], v[244:245] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[226:227], v[226:227], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[0:1], v[250:251] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[232:233], v[232:233], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[6:7], v[0:1] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[238:239], v[238:239], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[12:13], v[6:7] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[244:245], v[244:245], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[18:19], v[12:13] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[250:251], v[250:251], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[24:25], v[18:19] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[0:1], v[0:1], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[30:31], v[24:25] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[6:7], v[6:7], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[40:41], v[30:31] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[12:13], v[12:13], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[48:49], v[40:41] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[18:19], v[18:19], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[56:57], v[48:49] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[24:25], v[24:25], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[66:67], v[56:57] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[30:31], v[30:31], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[74:75], v[66:67] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[40:41], v[40:41], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[84:85], v[74:75] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[48:49], v[48:49], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[92:93], v[84:85] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[56:57], v[56:57], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[102:103], v[92:93] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[66:67], v[66:67], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[110:111], v[102:103] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[74:75], v[74:75], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[120:121], v[110:111] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[84:85], v[84:85], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[128:129], v[120:121] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[92:93], v[92:93], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[138:139], v[128:129] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[102:103], v[102:103], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[146:147], v[138:139] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[110:111], v[110:111], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[156:157], v[146:147] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[120:121], v[120:121], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[164:165], v[156:157] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[128:129], v[128:129], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[174:175], v[164:165] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[138:139], v[138:139], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[182:183], v[174:175] op_sel:[1,0]
	s_nop 0
	v_pk_fma_f32 v[146:147], v[146:147], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[192:193], v[182:183] op_sel:[1,0]
	v_pk_fma_f32 v[182:183], v[182:183], v[210:211], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[156:157], v[156:157], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_mov_b32 v[224:225], v[200:201], v[192:193] op_sel:[1,0]
	v_pk_fma_f32 v[192:193], v[192:193], v[206:207], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[164:165], v[164:165], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_mov_b32_e32 v224, v212
	v_mov_b32_e32 v225, v200
	v_pk_fma_f32 v[174:175], v[174:175], v[224:225], 1.0 op_sel_hi:[1,1,0]
	v_pk_fma_f32 v[200:201], v[200:201], v[204:205], 1.0 op_sel_hi:[1,1,0]
	v_mov_b32_e32 v224, v231
	s_cbranch_scc1 .LBB0_2
; %bb.3:
	v_mov_b32_e32 v242, v212
	v_mov_b32_e32 v228, v213
	v_mov_b32_e32 v217, v241
	v_mov_b32_e32 v216, v240
	v_mov_b32_e32 v219, v237
	v_mov_b32_e32 v218, v236
	v_mov_b32_e32 v223, v235
	v_mov_b32_e32 v222, v234
	v_mov_b32_e32 v243, v230
	v_mov_b32_e32 v224, v231
	v_accvgpr_read_b32 v213, a1
	v_accvgpr_read_b32 v231, a3
	v_accvgpr_read_b32 v235, a5
	v_accvgpr_read_b32 v237, a7
	v_accvgpr_read_b32 v241, a9
	v_accvgpr_read_b32 v212, a0
	v_accvgpr_read_b32 v230, a2
	v_accvgpr_read_b32 v234, a4
	v_accvgpr_read_b32 v236, a6
	v_accvgpr_read_b32 v240, a8
.LBB0_4:
	s_waitcnt vmcnt(62)
	global_store_dword v[212:213], v242, off
	s_waitcnt vmcnt(60)
	global_store_dword v[230:231], v211, off
	s_waitcnt vmcnt(60)
	global_store_dword v[234:235], v210, off
	s_waitcnt vmcnt(60)
	global_store_dword v[236:237], v207, off
	s_waitcnt vmcnt(60)
	global_store_dword v[240:241], v206, off
	v_accvgpr_read_b32 v207, a11
	v_accvgpr_read_b32 v206, a10
	s_waitcnt vmcnt(8)
	global_store_dword v[206:207], v205, off
	v_accvgpr_read_b32 v207, a13
	v_accvgpr_read_b32 v206, a12
	s_waitcnt vmcnt(8)
	global_store_dword v[206:207], v204, off
	v_accvgpr_read_b32 v205, a15
	v_accvgpr_read_b32 v204, a14
	s_waitcnt vmcnt(8)
	global_store_dword v[204:205], v228, off
	v_accvgpr_read_b32 v205, a17
	v_accvgpr_read_b32 v204, a16
	global_store_dword v[204:205], v217, off
	v_accvgpr_read_b32 v205, a19
	v_accvgpr_read_b32 v204, a18
	global_store_dword v[204:205], v216, off
	v_accvgpr_read_b32 v205, a21
	v_accvgpr_read_b32 v204, a20
	global_store_dword v[204:205], v219, off
	v_accvgpr_read_b32 v205, a23
	v_accvgpr_read_b32 v204, a22
	global_store_dword v[204:205], v218, off
	v_accvgpr_read_b32 v205, a25
	v_accvgpr_read_b32 v204, a24
	global_store_dword v[204:205], v223, off
	v_accvgpr_read_b32 v205, a27
	v_accvgpr_read_b32 v204, a26
	global_store_dword v[204:205], v222, off
	v_accvgpr_read_b32 v205, a29
	v_accvgpr_read_b32 v204, a28
	global_store_dword v[204:205], v243, off
	v_accvgpr_read_b32 v205, a31
	v_accvgpr_read_b32 v204, a30
	global_store_dword v[204:205], v33, off
	v_accvgpr_read_b32 v205, a33
	v_accvgpr_read_b32 v204, a32
	global_store_dword v[204:205], v32, off
	v_accvgpr_read_b32 v32, a34
	v_accvgpr_read_b32 v33, a35
	global_store_dword v[32:33], v39, off
	v_accvgpr_read_b32 v32, a36
	v_accvgpr_read_b32 v33, a37
	global_store_dword v[32:33], v38, off
	v_accvgpr_read_b32 v32, a38
	v_accvgpr_read_b32 v33, a39
	global_store_dword v[32:33], v45, off
	v_accvgpr_read_b32 v32, a40
	v_accvgpr_read_b32 v33, a41
	global_store_dword v[32:33], v44, off
	v_accvgpr_read_b32 v32, a42
	v_accvgpr_read_b32 v33, a43
	s_waitcnt vmcnt(21)
	global_store_dword v[32:33], v224, off
	v_accvgpr_read_b32 v32, a44
	v_accvgpr_read_b32 v33, a45
	global_store_dword v[32:33], v53, off
	v_accvgpr_read_b32 v32, a46
	v_accvgpr_read_b32 v33, a47
	global_store_dword v[32:33], v52, off
	v_accvgpr_read_b32 v32, a48
	v_accvgpr_read_b32 v33, a49
	global_store_dword v[32:33], v59, off
	v_accvgpr_read_b32 v32, a50
	v_accvgpr_read_b32 v33, a51
	global_store_dword v[32:33], v58, off
	v_accvgpr_read_b32 v32, a52
	v_accvgpr_read_b32 v33, a53
	global_store_dword v[32:33], v65, off
	v_accvgpr_read_b32 v32, a54
	v_accvgpr_read_b32 v33, a55
	global_store_dword v[32:33], v64, off
	v_accvgpr_read_b32 v32, a56
	v_accvgpr_read_b32 v33, a57
	global_store_dword v[32:33], v71, off
	v_accvgpr_read_b32 v32, a58
	v_accvgpr_read_b32 v33, a59
	global_store_dword v[32:33], v70, off
	v_accvgpr_read_b32 v32, a60
	v_accvgpr_read_b32 v33, a61
	global_store_dword v[32:33], v77, off
	v_accvgpr_read_b32 v32, a62
	v_accvgpr_read_b32 v33, a63
	global_store_dword v[32:33], v76, off
	v_accvgpr_read_b32 v32, a64
	v_accvgpr_read_b32 v33, a65
	global_store_dword v[32:33], v83, off
	v_accvgpr_read_b32 v32, a66
	v_accvgpr_read_b32 v33, a67
	global_store_dword v[32:33], v82, off
	v_accvgpr_read_b32 v32, a68
	v_accvgpr_read_b32 v33, a69
	global_store_dword v[32:33], v89, off
	v_accvgpr_read_b32 v32, a70
	v_accvgpr_read_b32 v33, a71
	global_store_dword v[32:33], v88, off
	v_accvgpr_read_b32 v32, a72
	v_accvgpr_read_b32 v33, a73
	global_store_dword v[32:33], v95, off
	v_accvgpr_read_b32 v32, a74
	v_accvgpr_read_b32 v33, a75
	global_store_dword v[32:33], v94, off
	v_accvgpr_read_b32 v32, a76
	v_accvgpr_read_b32 v33, a77
	global_store_dword v[32:33], v101, off
	v_accvgpr_read_b32 v32, a78
	v_accvgpr_read_b32 v33, a79
	global_store_dword v[32:33], v100, off
	v_accvgpr_read_b32 v32, a80
	v_accvgpr_read_b32 v33, a81
	global_store_dword v[32:33], v107, off
	v_accvgpr_read_b32 v32, a82
	v_accvgpr_read_b32 v33, a83
	global_store_dword v[32:33], v106, off
	v_accvgpr_read_b32 v32, a84
	v_accvgpr_read_b32 v33, a85
	global_store_dword v[32:33], v113, off
	v_accvgpr_read_b32 v32, a86
	v_accvgpr_read_b32 v33, a87
	global_store_dword v[32:33], v112, off
	v_accvgpr_read_b32 v32, a88
	v_accvgpr_read_b32 v33, a89
	global_store_dword v[32:33], v119, off
	v_accvgpr_read_b32 v32, a90
	v_accvgpr_read_b32 v33, a91
	global_store_dword v[32:33], v118, off
	v_accvgpr_read_b32 v32, a92
	v_accvgpr_read_b32 v33, a93
	global_store_dword v[32:33], v125, off
	v_accvgpr_read_b32 v32, a94
	v_accvgpr_read_b32 v33, a95
	global_store_dword v[32:33], v124, off
	v_accvgpr_read_b32 v32, a96
	v_accvgpr_read_b32 v33, a97
	global_store_dword v[32:33], v131, off
	v_accvgpr_read_b32 v32, a98
	v_accvgpr_read_b32 v33, a99
	global_store_dword v[32:33], v130, off
	v_accvgpr_read_b32 v32, a100
	v_accvgpr_read_b32 v33, a101
	global_store_dword v[32:33], v137, off
	v_accvgpr_read_b32 v32, a102
	v_accvgpr_read_b32 v33, a103
	global_store_dword v[32:33], v136, off
	v_accvgpr_read_b32 v32, a104
	v_accvgpr_read_b32 v33, a105
	global_store_dword v[32:33], v143, off
	v_accvgpr_read_b32 v32, a106
	v_accvgpr_read_b32 v33, a107
	global_store_dword v[32:33], v142, off
	v_accvgpr_read_b32 v32, a108
	v_accvgpr_read_b32 v33, a109
	global_store_dword v[32:33], v149, off
	v_accvgpr_read_b32 v32, a110
	v_accvgpr_read_b32 v33, a111
	global_store_dword v[32:33], v148, off
	v_accvgpr_read_b32 v32, a112
	v_accvgpr_read_b32 v33, a113
	global_store_dword v[32:33], v155, off
	v_accvgpr_read_b32 v32, a114
	v_accvgpr_read_b32 v33, a115
	global_store_dword v[32:33], v154, off
	v_accvgpr_read_b32 v32, a116
	v_accvgpr_read_b32 v33, a117
	global_store_dword v[32:33], v161, off
	v_accvgpr_read_b32 v32, a118
	v_accvgpr_read_b32 v33, a119
	global_store_dword v[32:33], v160, off
	v_accvgpr_read_b32 v32, a120
	v_accvgpr_read_b32 v33, a121
	global_store_dword v[32:33], v167, off
	v_accvgpr_read_b32 v32, a122
	v_accvgpr_read_b32 v33, a123
	global_store_dword v[32:33], v166, off
	v_accvgpr_read_b32 v32, a124
	v_accvgpr_read_b32 v33, a125
	global_store_dword v[32:33], v173, off
	v_accvgpr_read_b32 v32, a126
	v_accvgpr_read_b32 v33, a127
	global_store_dword v[32:33], v172, off
	v_accvgpr_read_b32 v32, a128
	v_accvgpr_read_b32 v33, a129
	global_store_dword v[32:33], v179, off
	v_accvgpr_read_b32 v32, a130
	v_accvgpr_read_b32 v33, a131
	global_store_dword v[32:33], v178, off
	v_accvgpr_read_b32 v32, a132
	v_accvgpr_read_b32 v33, a133
	global_store_dword v[32:33], v185, off
	v_accvgpr_read_b32 v32, a134
	v_accvgpr_read_b32 v33, a135
	global_store_dword v[32:33], v184, off
	v_accvgpr_read_b32 v32, a136
	v_accvgpr_read_b32 v33, a137
	global_store_dword v[32:33], v191, off
	v_accvgpr_read_b32 v32, a138
	v_accvgpr_read_b32 v33, a139
	global_store_dword v[32:33], v190, off
	v_accvgpr_read_b32 v32, a140
	v_accvgpr_read_b32 v33, a141
	global_store_dword v[32:33], v197, off
	v_accvgpr_read_b32 v32, a142
	v_accvgpr_read_b32 v33, a143
	global_store_dword v[32:33], v196, off
	v_accvgpr_read_b32 v32, a144
	v_accvgpr_read_b32 v33, a145
	global_store_dword v[32:33], v203, off
	v_accvgpr_read_b32 v32, a146
	v_accvgpr_read_b32 v33, a147
	global_store_dword v[32:33], v202, off
	v_accvgpr_read_b32 v32, a148
	v_accvgpr_read_b32 v33, a149
	global_store_dword v[32:33], v209, off
	v_accvgpr_read_b32 v32, a150
	v_accvgpr_read_b32 v33, a151
	global_store_dword v[32:33], v208, off
	v_accvgpr_read_b32 v32, a152
	v_accvgpr_read_b32 v33, a153
	global_store_dword v[32:33], v215, off
	v_accvgpr_read_b32 v32, a154
	v_accvgpr_read_b32 v33, a155
	global_store_dword v[32:33], v214, off
	v_accvgpr_read_b32 v32, a156
	v_accvgpr_read_b32 v33, a157
	global_store_dword v[32:33], v221, off
	v_accvgpr_read_b32 v32, a158
	v_accvgpr_read_b32 v33, a159
	global_store_dword v[32:33], v220, off
	v_accvgpr_read_b32 v32, a160
	v_accvgpr_read_b32 v33, a161
	global_store_dword v[32:33], v227, off
	v_accvgpr_read_b32 v32, a162
	v_accvgpr_read_b32 v33, a163
	global_store_dword v[32:33], v226, off
	v_accvgpr_read_b32 v32, a164
	v_accvgpr_read_b32 v33, a165
	global_store_dword v[32:33], v233, off
	v_accvgpr_read_b32 v32, a166
	v_accvgpr_read_b32 v33, a167
	global_store_dword v[32:33], v232, off
	v_accvgpr_read_b32 v32, a168
	v_accvgpr_read_b32 v33, a169
	global_store_dword v[32:33], v239, off
	v_accvgpr_read_b32 v32, a170
	v_accvgpr_read_b32 v33, a171
	global_store_dword v[32:33], v238, off
	v_accvgpr_read_b32 v32, a172
	v_accvgpr_read_b32 v33, a173
	global_store_dword v[32:33], v245, off
	v_accvgpr_read_b32 v32, a174
	v_accvgpr_read_b32 v33, a175
	global_store_dword v[32:33], v244, off
	global_store_dword v[248:249], v251, off
	global_store_dword v[252:253], v250, off
	global_store_dword v[254:255], v1, off
	global_store_dword v[2:3], v0, off
	global_store_dword v[4:5], v7, off
	global_store_dword v[8:9], v6, off
	global_store_dword v[10:11], v13, off
	global_store_dword v[14:15], v12, off
	global_store_dword v[16:17], v19, off
	global_store_dword v[20:21], v18, off
	global_store_dword v[22:23], v25, off
	global_store_dword v[26:27], v24, off
	global_store_dword v[28:29], v31, off
	global_store_dword v[34:35], v30, off
	global_store_dword v[36:37], v41, off
	global_store_dword v[42:43], v40, off
	global_store_dword v[46:47], v49, off
	global_store_dword v[50:51], v48, off
	global_store_dword v[54:55], v57, off
	global_store_dword v[60:61], v56, off
	global_store_dword v[62:63], v67, off
	global_store_dword v[68:69], v66, off
	global_store_dword v[72:73], v75, off
	global_store_dword v[78:79], v74, off
	global_store_dword v[80:81], v85, off
	global_store_dword v[86:87], v84, off
	global_store_dword v[90:91], v93, off
	global_store_dword v[96:97], v92, off
	global_store_dword v[98:99], v103, off
	global_store_dword v[104:105], v102, off
	global_store_dword v[108:109], v111, off
	global_store_dword v[114:115], v110, off
	global_store_dword v[116:117], v121, off
	global_store_dword v[122:123], v120, off
	global_store_dword v[126:127], v129, off
	global_store_dword v[132:133], v128, off
	global_store_dword v[134:135], v139, off
	global_store_dword v[140:141], v138, off
	global_store_dword v[144:145], v147, off
	global_store_dword v[150:151], v146, off
	global_store_dword v[152:153], v157, off
	global_store_dword v[158:159], v156, off
	global_store_dword v[162:163], v165, off
	global_store_dword v[168:169], v164, off
	global_store_dword v[170:171], v175, off
	global_store_dword v[176:177], v174, off
	global_store_dword v[180:181], v183, off
	global_store_dword v[186:187], v182, off
	global_store_dword v[188:189], v193, off
	global_store_dword v[194:195], v192, off
	global_store_dword v[198:199], v201, off
	v_accvgpr_read_b32 v0, a176
	v_accvgpr_read_b32 v1, a177
	global_store_dword v[0:1], v200, off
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
		.amdhsa_next_free_vgpr 434
		.amdhsa_next_free_sgpr 6
		.amdhsa_accum_offset 256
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
	.set _Z1kPfi.num_vgpr, 256
	.set _Z1kPfi.num_agpr, 178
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
; codeLenInByte = 7564
; TotalNumSgprs: 12
; NumVgprs: 256
; NumAgprs: 178
; TotalNumVgprs: 434
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 1
; VGPRBlocks: 54
; NumSGPRsForWavesPerEU: 12
; NumVGPRsForWavesPerEU: 434
; AccumOffset: 256
; Occupancy: 1
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 63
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
  - .agpr_count:     178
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
    .vgpr_count:     434
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
