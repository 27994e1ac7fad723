// Compiled twice, with different `NAME`s, and linked into one library. `W` is the size of the stack.
static __global__ void kernel(float *d, int r) { volatile float a[W]; a[r] = 1; d[0] = a[TID]; }
void *NAME = (void *)kernel;
