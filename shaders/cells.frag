#version 330 core
// Shows the pixels that kernels/draw/cells.hpp has coloured.

uniform samplerBuffer u_texels;
uniform vec2 u_size;

out vec4 o_colour;

void main() {
  o_colour = texelFetch(u_texels, int(gl_FragCoord.y) * int(u_size.x) + int(gl_FragCoord.x));
}
