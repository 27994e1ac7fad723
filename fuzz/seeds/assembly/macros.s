.macro load reg, count=2, rest:vararg
.rept \count
.ifndef v_\reg
v_\reg = .amdgcn.next_free_vgpr
.elseif v_\reg > 3
.exitm
.endif
	v_mov_b32 v[v_\reg+\+], \@ ; kept
.endr
.endm
.altmacro
.irp r, a, b
	load \r, %1+1
.endr
start: .long 1, end-start
.p2align 3
.ascii "a\n"
end:
