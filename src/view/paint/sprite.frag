#version 100
precision highp float;

uniform sampler2D picture;
uniform vec3 dark;
uniform vec3 light;

varying vec2 uv;
varying vec4 colour;
varying vec4 veil;
varying vec3 tone;
varying vec2 outwards;

const vec3 BRIGHTNESS = vec3(0.3, 0.56, 0.14);

// Alpha is premultiplied throughout.
void main() {
    // The bias favours the sharper of two mipmaps, and keeps glyphs on the first.
    vec4 texel = texture2D(picture, uv, -0.7);
    vec3 rgb = mix(texel.rgb, vec3(sqrt(dot(texel.rgb, BRIGHTNESS) * texel.a)), tone.y);
    rgb = rgb * (1.0 - veil.a) + veil.rgb * texel.a;
    vec4 lit = vec4(mix(rgb, texel.aaa, tone.z), texel.a) * colour;
    vec3 graded = dark * lit.a + (light - dark) * dot(lit.rgb, BRIGHTNESS);
    float edge = dot(outwards, outwards);
    gl_FragColor = vec4(mix(lit.rgb, graded, tone.x) * (1.0 - edge * edge * vec3(1.0, 1.0, 0.85)), lit.a);
}
