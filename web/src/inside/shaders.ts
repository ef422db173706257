/** The programs that draw the view from inside. Every pattern is computed, so the page holds no picture. */

/** What all share: the eye, the sky and the noise. Lengths are corridors, and y is up. */
const COMMON = `#version 300 es
precision highp float;
precision highp sampler2DShadow;
// The columns are to the eye's right, above it, and ahead of it.
uniform mat3 turn;
// The tangents of half of the view's width and height.
uniform vec2 lens;
uniform int scenery;
uniform vec3 sun, sunlight, zenith, horizon, lamp, goalInk;

vec4 project(vec3 fromEye) {
  vec3 seen = fromEye * turn;
  return vec4(seen.xy / lens, seen.z * 1.0006 - 0.04, seen.z);
}

// As the sun sees a place, from -1 to 1 each way.
vec3 fromSun(vec3 place) {
  vec2 slant = place.xz - sun.xz / sun.y * place.y;
  return vec3(slant / 13.0, -place.y / 3.0);
}

// It repeats after 16 corridors at any whole frequency, so that it stays put however far one walks.
float hash(vec3 cell, float frequency) {
  uvec3 bits = uvec3(mod(cell, 16.0 * frequency)) * uvec3(1597334673u, 3812015801u, 2798796415u);
  uint mixed = (bits.x ^ bits.y ^ bits.z) * 1597334673u;
  return float((mixed ^ mixed >> 15) * 2246822519u >> 8) / 16777216.0;
}

float noise(vec3 place, float frequency) {
  vec3 cell = floor(place * frequency), share = smoothstep(0.0, 1.0, place * frequency - cell);
  vec2 both[2];
  for (int up = 0; up < 2; up++) {
    vec3 first = cell + vec3(0, up, 0);
    both[up] = mix(
      vec2(hash(first, frequency), hash(first + vec3(0, 0, 1), frequency)),
      vec2(hash(first + vec3(1, 0, 0), frequency), hash(first + vec3(1, 0, 1), frequency)),
      share.x);
  }
  vec2 pair = mix(both[0], both[1], share.y);
  return mix(pair.x, pair.y, share.z);
}

vec3 haze(vec3 way) {
  vec3 colour = mix(horizon, zenith, pow(clamp(way.y, 0.0, 1.0), 0.6));
  return colour + 0.2 * sunlight * pow(max(dot(way, sun), 0.0), 8.0);
}

vec3 shown(vec3 light) {
  return pow(1.0 - exp(-1.35 * light), vec3(1.0 / 2.2));
}
`;

const SKY_CORNERS = `
out vec3 ray;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  ray = turn * vec3(corner * lens, 1);
  gl_Position = vec4(corner, 1, 1);
}`;

const SKY_PIXELS = `
in vec3 ray;
uniform vec3 land;
out vec4 pixel;
void main() {
  vec3 way = normalize(ray), colour = haze(way);
  if (way.y < 0.0) colour = mix(colour, land, smoothstep(0.04, 0.25, -way.y));
  else if (scenery == 2) {
    vec3 cell = floor(way * 90.0);
    float star = step(0.985, hash(cell, 16.0)) * smoothstep(0.3, 0.05, distance(way * 90.0, cell + 0.5));
    colour += star * smoothstep(0.1, 0.4, way.y);
  } else {
    vec3 above = vec3(way.x, 0, way.z) / (way.y + 0.25);
    float cloud = 0.55 * noise(above, 1.0) + 0.3 * noise(above, 3.0) + 0.15 * noise(above, 7.0);
    colour = mix(colour, horizon + 0.4 * sunlight, 0.8 * smoothstep(0.5, 0.75, cloud) * smoothstep(0.05, 0.3, way.y));
  }
  pixel = vec4(shown(colour), 1);
}`;

const SOLID_CORNERS = `
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 onTexture;
layout(location = 3) in float material;
// From the eye, and from the middle of the shadows, to where the corners are measured from.
uniform vec3 offset, inShadows;
out vec3 fromEye, facing, sunward;
out vec2 uv;
flat out int made;
void main() {
  fromEye = position + offset;
  facing = normal;
  uv = onTexture;
  made = int(material);
  sunward = fromSun(position + inShadows + 0.02 * normal) * 0.5 + 0.5;
  gl_Position = project(fromEye);
}`;

const SOLID_PIXELS = `
in vec3 fromEye, facing, sunward;
in vec2 uv;
flat in int made;
// The eye, less whole repeats of the noise.
uniform vec3 eye;
uniform float storey;
uniform sampler2DShadow shadows;
uniform vec3 inks[3];
out vec4 pixel;

const int FLOOR = 0, GRASS = 1, MUD = 2, WATER = 3, WALLS = 4, STAIRS = 5, TRAIL = 6, GOAL = 9;

// 1 within a width of where a number is whole, with soft edges.
float rule(float number, float width) {
  float blur = fwidth(number) + 0.4 * width;
  return smoothstep(width + blur, width - blur, abs(fract(number + 0.5) - 0.5)) * min(1.0, 2.5 * width / blur);
}

// Stones in courses: their joints, and a shade for each.
vec2 masonry(vec2 at) {
  at.x += 0.5 * floor(at.y);
  return vec2(max(rule(at.x, 0.014), rule(at.y, 0.03)), hash(vec3(floor(at), 0), 4.0));
}

// Fine grain would only sparkle from afar.
float grain(vec3 place, float frequency) {
  return mix(noise(place, frequency), 0.5, smoothstep(0.4, 1.2, length(fwidth(place)) * frequency));
}

// How brightly the topmost of the leaves that lie over a place is lit.
float leaves(vec2 at) {
  float top = 0.0, shade = 0.0;
  for (int near = 0; near < 9; near++) {
    vec2 cell = floor(at) + vec2(near % 3, near / 3) - 1.0;
    float lot = hash(vec3(cell, 1), 4.0);
    vec2 from = at - cell - fract(lot * vec2(37, 91)), way = vec2(cos(lot * 400.0), sin(lot * 400.0));
    vec2 onLeaf = vec2(dot(from, way), abs(from.x * way.y - from.y * way.x));
    float within = 0.46 - 0.6 * onLeaf.x * onLeaf.x - onLeaf.y;
    if (within > 0.0 && lot > top) {
      top = lot;
      shade = (0.2 + 0.7 * lot - 0.22 * from.y) * (0.65 + 0.35 * smoothstep(0.0, 0.15, within));
    }
  }
  return mix(shade, 0.45, smoothstep(0.15, 0.7, length(fwidth(at))));
}

// A face's own colour. What shines is added to glow.
vec3 paint(vec3 place, float height, inout vec3 glow) {
  bool isUpright = abs(facing.y) < 0.5;
  float coarse = noise(place, 3.0), fine = grain(place, 44.0), finest = grain(place, 130.0);
  vec2 stone = masonry(isUpright ? uv * vec2(4, 9) : place.xz * vec2(4, 4));
  float lines = max(rule(place.x * 4.0, 0.012), rule(place.z * 4.0, 0.012));
  float bands = max(rule(height - 0.06, 0.005), rule(height - 0.68, 0.005));
  if (made >= TRAIL) {
    glow = 0.75 * (made == GOAL ? goalInk : inks[min(made - TRAIL, 2)]);
    return 0.4 * glow;
  }
  if (made == GRASS) return mix(vec3(0.07, 0.2, 0.02), vec3(0.26, 0.45, 0.07), 0.5 * (finest + fine));
  if (made == MUD) return mix(vec3(0.08, 0.04, 0.015), vec3(0.22, 0.12, 0.05), 0.5 * (coarse + fine));
  if (made == WATER) {
    glow = 0.35 * haze(reflect(normalize(fromEye), normalize(vec3(0, 6, noise(place, 12.0) - 0.5))));
    return vec3(0.02, 0.16, 0.3);
  }
  if (scenery == 2) {
    vec3 neon = mix(vec3(0.05, 0.9, 1.5), vec3(0.7, 0.25, 1.8), smoothstep(0.3, 0.7, noise(place * 0.25, 1.0)));
    float spill = exp(-22.0 * abs(height - 0.06)) + exp(-22.0 * abs(height - 0.68));
    if (made == WALLS) glow = neon * (isUpright ? 1.6 * bands + 0.09 * spill : 0.0);
    else glow = neon * (made == STAIRS ? (isUpright ? 0.4 : 0.03) : 0.16 * lines);
    return vec3(0.06, 0.07, 0.13) * (0.9 + 0.2 * coarse);
  }
  if (made == STAIRS) return (scenery == 0 ? vec3(0.42, 0.24, 0.1) : vec3(0.62, 0.68, 0.72)) * (0.9 + 0.2 * finest) * (isUpright ? 0.55 + 9.0 * mod(height, 0.0648) : 1.3);
  if (scenery == 0 && made == WALLS) {
    float leaf = leaves((isUpright ? uv : place.xz) * 34.0) * (0.7 + 0.6 * noise(place, 9.0));
    return mix(vec3(0.015, 0.06, 0.012), mix(vec3(0.1, 0.3, 0.035), vec3(0.24, 0.4, 0.05), coarse), leaf);
  }
  if (scenery == 0) return vec3(0.46, 0.35, 0.21) * (0.62 + 0.12 * coarse + 0.14 * fine + 0.45 * finest);
  vec3 rock = made == WALLS ? mix(vec3(0.42, 0.31, 0.21), vec3(0.58, 0.48, 0.36), stone.y)
                            : mix(vec3(0.24, 0.22, 0.21), vec3(0.35, 0.32, 0.29), stone.y);
  return rock * (0.68 + 0.28 * coarse + 0.2 * fine + 0.15 * finest) * (1.0 - 0.6 * stone.x);
}

void main() {
  vec3 place = eye + fromEye, glow = vec3(0);
  float height = mod(place.y + 0.03, storey) - 0.03, away = length(fromEye);
  vec3 colour = paint(place, height, glow);

  float lit = 0.0;
  for (int tap = 0; tap < 8; tap++) {
    vec2 way = vec2(cos(float(tap) * 2.4), sin(float(tap) * 2.4)) * sqrt(float(tap + 1) / 8.0);
    lit += texture(shadows, sunward + vec3(way * 0.0009, -0.002)) / 8.0;
  }
  // Less of the sky reaches the foot of a wall.
  float open = abs(facing.y) < 0.5 ? 0.4 + 0.6 * smoothstep(0.0, 0.6, height) : 0.8;
  vec3 light = sunlight * lit * max(dot(facing, sun), 0.0)
    + mix(horizon, zenith, 0.3) * open * (0.62 + 0.12 * facing.x + 0.1 * facing.y)
    + lamp * (0.35 + 0.65 * max(dot(facing, -fromEye / away), 0.0)) / (1.0 + 0.45 * away * away);
  float mist = smoothstep(1.5, 9.5, length(fromEye.xz));
  pixel = vec4(shown(mix(colour * light + glow, haze(fromEye / away), mist * mist)), 1);
}`;

const SHADOW_CORNERS = `
layout(location = 0) in vec3 position;
uniform vec3 inShadows;
void main() {
  gl_Position = vec4(fromSun(position + inShadows), 1);
}`;

/** An upright sheet over a goal, which always faces the eye. */
const BEACON_CORNERS = `
// From the eye to the goal.
uniform vec3 offset;
out vec2 uv;
out float width;
void main() {
  // A far goal is drawn nearer, and never thinner than can be seen.
  float away = length(offset.xz);
  vec3 foot = offset * min(1.0, 24.0 / max(away, 0.01));
  width = max(1.0, length(foot.xz) / 3.5);
  uv = vec2(float(gl_VertexID & 1) * 2.0 - 1.0, float(gl_VertexID >> 1) * 30.0);
  gl_Position = project(foot + turn[0] * uv.x * 0.22 * width + vec3(0, uv.y, 0));
}`;

const BEACON_PIXELS = `
in vec2 uv;
in float width;
uniform float strength;
out vec4 pixel;
void main() {
  float beam = (0.5 * smoothstep(1.0, 0.0, abs(uv.x)) + 0.45 * smoothstep(0.35, 0.1, abs(uv.x)));
  beam *= mix(0.35, 1.0, smoothstep(0.4, 0.9, uv.y)) * smoothstep(30.0, 18.0, uv.y);
  vec2 inGem = vec2(uv.x * 0.22 * width / 0.085, (uv.y - 0.34) / 0.13);
  float gem = smoothstep(1.0, 0.96, abs(inGem.x) + abs(inGem.y));
  vec3 facet = goalInk * (inGem.x < 0.0 ? 2.2 : 0.9) * (inGem.y > 0.0 ? 1.0 : 0.55) + 0.04;
  pixel = vec4(shown(mix(1.6 * goalInk + 0.5 * smoothstep(0.2, 0.0, abs(uv.x)), facet, gem)), max(beam, gem) * strength);
}`;

const sources = (corners: string, pixels: string): [string, string] => [COMMON + corners, COMMON + pixels];

/** For each program, its vertex shader and its fragment shader. */
export const SHADERS = {
  sky: sources(SKY_CORNERS, SKY_PIXELS),
  solid: sources(SOLID_CORNERS, SOLID_PIXELS),
  shadow: sources(SHADOW_CORNERS, "void main() {}"),
  beacon: sources(BEACON_CORNERS, BEACON_PIXELS),
};
