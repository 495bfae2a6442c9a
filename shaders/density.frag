#version 330 core
// Tone-maps the two layers of kernels/draw/density.hpp.

uniform samplerBuffer u_texels;
uniform vec2 u_size;
uniform vec2 u_exposure;  // the density that is fully bright, in each layer
uniform float u_octaves;
uniform float u_floor;  // how bright the thinnest edges stay beside the thickest
uniform vec3 u_canvas;
uniform float u_weight;  // below 1, the shapes beneath show through

out vec4 o_colour;

// Sparse ink covers as overlapping lines would. Where it is piled deep, brightness follows the
// logarithm instead, so that dense regions keep their structure.
float tone(float octaves, float bright, float floor_level) {
  float density = exp2(octaves) - 1.0;
  float cover = 1.0 - exp(-1.25 * density);
  float graded = mix(floor_level, 1.0, pow(min(octaves / log2(1.0 + bright), 1.15), 1.3));
  return cover * mix(1.0, graded, smoothstep(1.5, 10.0, bright));
}

vec4 layer(int index, float bright, float floor_level) {
  vec4 texel = texelFetch(u_texels, index);
  float amount = tone(texel.a * u_octaves, bright, floor_level);
  return vec4(texel.rgb * amount, min(amount, 1.0));
}

void main() {
  int pixel = int(gl_FragCoord.y) * int(u_size.x) + int(gl_FragCoord.x);
  vec4 base = layer(2 * pixel, u_exposure.x, u_floor);
  vec4 overlay = layer(2 * pixel + 1, u_exposure.y, 0.6);
  vec4 both = overlay + base * (1.0 - overlay.a);
  o_colour = vec4(both.rgb + u_canvas * (1.0 - both.a), 1.0) * u_weight;
}
