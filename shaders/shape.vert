#version 330 core
// Six vertices for each `Shape` of kernels/draw/shapes.hpp: a box around a line with round ends.

uniform usamplerBuffer u_shapes;
uniform vec2 u_size;

out vec2 v_pixel;  // along and across the line, from its start
flat out vec4 v_colour;
flat out vec4 v_shape;  // length, radius, glow, arrow

const vec2 kCorners[6] =
    vec2[](vec2(0, -1), vec2(1, -1), vec2(1, 1), vec2(0, -1), vec2(1, 1), vec2(0, 1));

void main() {
  int shape = gl_VertexID / 6;
  vec4 ends = uintBitsToFloat(texelFetch(u_shapes, 2 * shape));
  uvec4 style = texelFetch(u_shapes, 2 * shape + 1);
  vec2 along = ends.zw - ends.xy;
  v_shape = vec4(length(along), uintBitsToFloat(style.yzw));
  v_colour = vec4(uvec4(style.x) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
  along = v_shape.x > 1e-4 ? along / v_shape.x : vec2(1, 0);

  float reach = max(v_shape.y + v_shape.z, 0.4 * v_shape.w) + 0.75;
  vec2 corner = kCorners[gl_VertexID % 6];
  v_pixel = vec2(mix(-reach, v_shape.x + reach, corner.x), corner.y * reach);
  vec2 pixel = ends.xy + along * v_pixel.x + vec2(-along.y, along.x) * v_pixel.y;
  // The texture's first row is the top of the picture.
  gl_Position = v_colour.a == 0.0 ? vec4(2, 2, 0, 1) : vec4(pixel / u_size * 2.0 - 1.0, 0, 1);
}
