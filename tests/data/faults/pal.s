	.text
	.amdgcn_target "amdgcn-unknown-amdpal--gfx1030"
	.globl	cs                              ; -- Begin function cs
	.p2align	8
	.type	cs,@function
cs:                                     ; @cs
; %bb.0:
	v_mov_b32_e32 v0, 0
	;;#ASMSTART
	;;#ASMEND
	ds_write_b8 v0, v0
	s_endpgm
.Lfunc_end0:
	.size	cs, .Lfunc_end0-cs
                                        ; -- End function
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 16
; NumSgprs: 0
; NumVgprs: 71
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 0
; LDSByteSize: 20000 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 8
; NumSGPRsForWavesPerEU: 1
; NumVGPRsForWavesPerEU: 71
; Occupancy: 6
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 0
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.text
	.globl	ps                              ; -- Begin function ps
	.p2align	8
	.type	ps,@function
ps:                                     ; @ps
; %bb.0:
	;;#ASMSTART
	;;#ASMEND
	s_endpgm
.Lfunc_end1:
	.size	ps, .Lfunc_end1-ps
                                        ; -- End function
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 4
; NumSgprs: 91
; NumVgprs: 101
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 0
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 11
; VGPRBlocks: 12
; NumSGPRsForWavesPerEU: 91
; NumVGPRsForWavesPerEU: 101
; Occupancy: 9
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 0
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.text
	.globl	gs                              ; -- Begin function gs
	.p2align	8
	.type	gs,@function
gs:                                     ; @gs
; %bb.0:
	;;#ASMSTART
	;;#ASMEND
	s_endpgm
.Lfunc_end2:
	.size	gs, .Lfunc_end2-gs
                                        ; -- End function
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 4
; NumSgprs: 0
; NumVgprs: 3
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 0
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 0
; NumSGPRsForWavesPerEU: 1
; NumVGPRsForWavesPerEU: 3
; Occupancy: 16
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 0
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.text
	.globl	fn                              ; -- Begin function fn
	.p2align	2
	.type	fn,@function
fn:                                     ; @fn
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	;;#ASMSTART
	;;#ASMEND
	s_setpc_b64 s[30:31]
.Lfunc_end3:
	.size	fn, .Lfunc_end3-fn
                                        ; -- End function
	.section	.AMDGPU.csdata,"",@progbits
; Function info:
; codeLenInByte = 8
; NumSgprs: 32
; NumVgprs: 31
; ScratchSize: 0
; MemoryBound: 0
	.text
	.p2alignl 6, 3214868480
	.fill 48, 4, 3214868480
	.section	".note.GNU-stack","",@progbits
	.amd_amdgpu_isa "amdgcn-unknown-amdpal--gfx1030"
	.amdgpu_pal_metadata
---
amdpal.pipelines:
  - .hardware_stages:
      .cs:
        .entry_point:    cs
        .scratch_memory_size: 0
        .sgpr_count:     0x1
        .vgpr_count:     0x47
      .gs:
        .entry_point:    gs
        .scratch_memory_size: 0
        .sgpr_count:     0x1
        .vgpr_count:     0x3
      .ps:
        .entry_point:    ps
        .scratch_memory_size: 0
        .sgpr_count:     0x5b
        .vgpr_count:     0x65
    .registers:
      '0x2c0a (SPI_SHADER_PGM_RSRC1_PS)': 0x22f02cc
      '0x2c0b (SPI_SHADER_PGM_RSRC2_PS)': 0
      '0x2c8a (SPI_SHADER_PGM_RSRC1_GS)': 0xa2f0000
      '0x2c8b (SPI_SHADER_PGM_RSRC2_GS)': 0
      '0x2e00 (COMPUTE_DISPATCH_INITIATOR)': 0x8000
      '0x2e12 (COMPUTE_PGM_RSRC1)': 0x60af00cb
      '0x2e13 (COMPUTE_PGM_RSRC2)': 0x140000
      '0xa1b3 (SPI_PS_INPUT_ENA)': 0x1
      '0xa1b4 (SPI_PS_INPUT_ADDR)': 0x1
      '0xa1b6 (SPI_PS_IN_CONTROL)': 0x8000
      '0xa2d5 (VGT_SHADER_STAGES_EN)': 0x400000
    .shader_functions:
      fn:
        .backend_stack_size: 0
        .lds_size:       0
        .sgpr_count:     0x20
        .stack_frame_size_in_bytes: 0
        .vgpr_count:     0x1f
...
	.end_amdgpu_pal_metadata
