.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
.sett a, 1
.set b 2
.equiv c, 1
c = 2
%garbage
.else
.amdhsa_next_free_vgpr 4
.include "nowhere.inc"
.amdgcn_target "amdgcn-amd-amdhsa--gfx906"
.warning "mind this"
.if 1
