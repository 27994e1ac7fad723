	v_fma_f32 v0, -|v1|, neg(0.5), 0x1234 clamp mul:2
	v_add_f32_sdwa v0, v1, sext(v2) dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0
	v_mov_b32 v0, v1 quad_perm:[0,1,2,3] row_mask:0xf bound_ctrl:1
	v_pk_add_f32 v[0:1], v[2:3], v[4:5] op_sel:[0,1] op_sel_hi:[1,0]
	v_mov_b16 v1.h, lit(1)
	image_sample v[0:3], [v4, v6], s[0:7], s[8:11] dmask:0xf dim:SQ_RSRC_IMG_2D a16
	s_setreg_b32 hwreg(HW_REG_MODE, 0, 4), s0
	s_set_vgpr_msb 0x41
	s_add_u32 s0, s0, f@rel32@lo+4
	s_mov_b32 s1, .-f
	.long 0xbf800001
	exp mrt0 v0, off, off, off done
