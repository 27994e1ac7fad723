	.text
	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 5
	.globl	light                           ; -- Begin function light
	.p2align	2
	.type	light,@function
light:                                  ; @light
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	buffer_store_dword v47, off, s[0:3], s32 ; 4-byte Folded Spill
	;;#ASMSTART
	;;#ASMEND
	buffer_load_dword v47, off, s[0:3], s32 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	light, .Lfunc_end0-light
                                        ; -- End function
	.section	.AMDGPU.csdata,"",@progbits
; Function info:
; codeLenInByte = 28
; NumSgprs: 37
; NumVgprs: 48
; ScratchSize: 8
; MemoryBound: 0
	.section	".note.GNU-stack","",@progbits
	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   amdgcn-amd-amdhsa--gfx900
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
