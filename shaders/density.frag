#version 330 core
// Tone-maps the two layers of kernels/draw/density.hpp.

uniform samplerBuffer u_texels;
uniform vec2 u_size;
// Of each layer: one over the octaves that are fully bright, and how deep its ink is piled.
uniform vec4 u_exposure;
uniform float u_octaves;
uniform float u_floor;  // how bright the thinnest edges stay beside the thickest
uniform float u_base;   // how bright the lower layer is
uniform vec3 u_canvas;
uniform float u_weight;  // below 1, the shapes beneath show through

out vec4 o_colour;

// Sparse ink covers as overlapping lines would. Where it is piled deep, brightness follows the
// logarithm instead, so that dense regions keep their structure.
float tone(float octaves, vec2 exposure, float floor_level) {
  float density = exp2(octaves) - 1.0;
  float cover = 1.0 - exp(-1.25 * density);
  float share = min(octaves * exposure.x, 1.15);
  float graded = mix(floor_level, 1.0, share * (0.62 + 0.38 * share));
  return cover * mix(1.0, graded, exposure.y);
}

vec4 layer(int index, vec2 exposure, float floor_level) {
  vec4 texel = texelFetch(u_texels, index);
  float amount = tone(texel.a * u_octaves, exposure, floor_level);
  return vec4(texel.rgb * amount, min(amount, 1.0));
}

void main() {
  int pixel = int(gl_FragCoord.y) * int(u_size.x) + int(gl_FragCoord.x);
  vec4 base = layer(2 * pixel, u_exposure.xy, u_floor) * u_base;
  vec4 overlay = layer(2 * pixel + 1, u_exposure.zw, 0.6);
  vec4 both = overlay + base * (1.0 - overlay.a);
  o_colour = vec4(both.rgb + u_canvas * (1.0 - both.a), 1.0) * u_weight;
}
