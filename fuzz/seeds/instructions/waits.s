.set v_sum, 4
	s_load_dwordx2 s[4:5], s[0:1], 0x10
1:	buffer_load_dword v[v_sum+1], v0, s[0:3], 0 offen offset:2*n glc
	ds_read2_b32 v[2:3], v0 offset0:1 offset1:2
	flat_load_dword v6, v[0:1]
2:	s_waitcnt vmcnt(1) & lgkmcnt(0)
	s_wait_loadcnt 0x1
	v_mfma_f32_16x16x4f32 a[0:3], v2, v3, a[0:3] cbsz:1
	s_nop 3
	v_accvgpr_read_b32 v1, a0
	s_cbranch_vccz 2b
	s_cbranch_scc1 1b
	s_setpc_b64 s[30:31]
