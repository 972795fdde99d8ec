#version 100
precision highp float;

uniform sampler2D picture;
// Each is a centre, a radius and a strength.
uniform vec4 lens;
uniform vec4 wave;
// A centre, the length of the blur and the width of the fringes.
uniform vec4 focus;

varying vec2 point;

vec3 scene(vec2 at) {
    return texture2D(picture, vec2(at.x, 1.0 - at.y * 16.0 / 9.0)).rgb;
}

void main() {
    vec2 from_lens = point - lens.xy;
    float depth = max(1.0 - dot(from_lens, from_lens) / max(lens.z * lens.z, 1e-8), 0.0);
    // The glass bends most near its rim, so that what is inside it stays where it can be judged.
    float rim = depth * pow(1.0 - depth, 4.0) * 12.0;
    vec2 at = point - from_lens * rim * lens.w;

    vec2 from_wave = point - wave.xy;
    float crest = (length(from_wave) - wave.z) * 45.0;
    at -= normalize(from_wave + 1e-6) * crest * exp(-crest * crest) * wave.w;

    vec2 spread = at - focus.xy;
    vec2 fringe = spread * focus.w + from_lens * rim * lens.w * 0.12;
    vec3 sum = vec3(0.0);
    if (focus.z > 0.0) {
        float jitter = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584))));
        for (int tap = 0; tap < 6; tap++) {
            // Red is gathered from one end of the streak and blue from the other.
            float along = (float(tap) + jitter) / 6.0;
            float side = (float(tap) - 2.5) / 2.5;
            sum += scene(at - spread * focus.z * along + fringe * side) * vec3(1.0 + side, 1.0, 1.0 - side) / 6.0;
        }
    } else {
        sum = vec3(scene(at + fringe).r, scene(at).g, scene(at - fringe).b);
    }
    gl_FragColor = vec4(sum, 1.0);
}
