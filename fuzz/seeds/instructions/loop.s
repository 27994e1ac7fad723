	.file 1 "src" "k.hip"
	.loc 1 3 0 ; k.hip:3:0 @[ k.hip:9:1 ]
	v_mov_b32 v1, 0
	; implicit-def: $vgpr2
.L1:	s_and_saveexec_b64 s[4:5], vcc
	v_fmac_f32 v1, v0, v2
	scratch_store_dword off, v1, off ; 4-byte Folded Spill
	v_writelane_b32 v3, s6, 0
	s_or_b64 exec, exec, s[4:5]
	s_cbranch_scc1 .L1
	v_mfma_f32_4x4x1f32 a[0:3], v0, v1, a[0:3]
	v_dual_mov_b32 v4, v1 :: v_dual_add_f32 v5, v0, v1
	s_endpgm
