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

// Alpha is premultiplied throughout. LEAN leaves out what the land has no use for, and EVEN the vignette.
void main() {
#ifdef LEAN
    vec4 texel = texture2D(picture, uv);
    vec3 rgb = texel.rgb;
#else
    // The bias favours the sharper of two mipmaps, and keeps glyphs on the first.
    vec4 texel = texture2D(picture, uv, -0.7);
    vec3 rgb = mix(texel.rgb, vec3(sqrt(dot(texel.rgb, BRIGHTNESS) * texel.a)), tone.y);
    rgb = mix(rgb, texel.aaa, tone.z);
#endif
    vec4 lit = vec4(rgb * (1.0 - veil.a) + veil.rgb * texel.a, texel.a) * colour;
    vec3 graded = dark * lit.a + (light - dark) * dot(lit.rgb, BRIGHTNESS);
    rgb = mix(lit.rgb, graded, tone.x);
#ifndef EVEN
    float edge = dot(outwards, outwards);
    rgb *= 1.0 - edge * edge * vec3(1.0, 1.0, 0.85);
#endif
    gl_FragColor = vec4(rgb, lit.a);
}
