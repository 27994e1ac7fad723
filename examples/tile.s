; A hand-written kernel that clears a tile of accumulators.
.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"

.ifndef rows
  .set rows, 2
.endif

.set next_vgpr, 1
.macro allocate name, count
  .set \name, next_vgpr
  .set next_vgpr, next_vgpr + \count
.endm

allocate v_offset, 1
allocate v_tile, 2*rows
.if rows > 4
  .set next_vgpr, next_vgpr + 8 ; room to prefetch
.endif

.macro clear first, count
  .set row, 0
  .rept \count
    v_pk_mov_b32 v[\first+2*row:\first+2*row+1], 0, 0
    .set row, row + 1
  .endr
.endm

tile:
  v_lshlrev_b32 v[v_offset], 2, v0 /* in bytes */
  clear v_tile, rows
  ds_write_b64 v[v_offset], v[v_tile:v_tile+1] offset:rows*256
  s_endpgm
