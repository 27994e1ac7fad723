static __attribute__((device)) float mix(float a, float b, float t) {
  return a + (b - a) * t;
}
