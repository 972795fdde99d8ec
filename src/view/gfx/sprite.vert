#version 100
attribute vec2 position;
attribute vec2 texcoord;
attribute vec4 tint;
attribute vec4 amounts;
attribute vec4 wash;

uniform vec2 stage;
// The grade's strength and the vignette's.
uniform vec2 strength;

varying vec2 uv;
varying vec4 colour;
varying vec4 veil;
// How graded, how drained of colour, how flat.
varying vec3 tone;
// From the middle of the stage, scaled so that its square is the vignette.
varying vec2 outwards;

void main() {
    vec2 clip = position / stage * 2.0 - 1.0;
    gl_Position = vec4(clip.x, -clip.y, 0.0, 1.0);
    uv = texcoord;
    colour = tint / 255.0;
    veil = wash / 255.0;
    tone = amounts.xyz / 255.0 * vec3(strength.x, 1.0, 1.0);
    outwards = clip * sqrt(0.5 * sqrt(strength.y * amounts.w / 255.0));
}
