.macro inner size:req
  .if \size > limit
    .error "too large"
  .endif
.endm
.macro outer n
  inner \n*2
.endm
outer 4
inner
inner width=1
outer 1, 2
.purgem nothing
.rept -1
.endr
.macro open
