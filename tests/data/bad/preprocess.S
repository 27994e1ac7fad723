#define WIDTH 4
.set a, WIDTH
