.macro again
  again
.endm
again
/* never closed
