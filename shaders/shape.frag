#version 330 core
// Antialiases by the distance to the shape. Colours are premultiplied.

in vec2 v_pixel;
flat in vec4 v_colour;
flat in vec4 v_shape;

out vec4 o_colour;

void main() {
  float span = v_shape.x;
  float radius = v_shape.y;
  float glow = v_shape.z;
  float arrow = v_shape.w;

  float gap = length(vec2(v_pixel.x - clamp(v_pixel.x, 0.0, span - 0.5 * arrow), v_pixel.y));
  // Below a pixel, a shape keeps its size and fades by its true width or area.
  float shown = max(radius, 0.5);
  float thinness = span > 0.0 ? radius / shown : radius * radius / (shown * shown);
  float cover = clamp(shown + 0.5 - gap, 0.0, 1.0) * thinness;

  if (arrow > 0.0) {
    float behind_tip = span - v_pixel.x;
    float inside = min(0.36 * behind_tip - abs(v_pixel.y), arrow - behind_tip);
    cover = max(cover, clamp(inside + 0.5, 0.0, 1.0) * min(1.8, 1.0 / v_colour.a));
  }

  float alpha = cover * v_colour.a;
  float halo = glow > 0.0 ? clamp(1.0 - (gap - radius) / glow, 0.0, 1.0) : 0.0;
  alpha += 0.36 * halo * halo * halo * (1.0 - alpha);
  // A darker rim keeps discs that overlap apart.
  float rim = span > 0.0 ? 0.0 : clamp(1.0 - abs(gap - radius) / 1.3, 0.0, 1.0);
  rim *= 0.55 * clamp(radius / 3.0 - 1.0, 0.0, 1.0);
  o_colour = vec4(v_colour.rgb * (alpha * (1.0 - rim)), alpha);
}
