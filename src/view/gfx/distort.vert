#version 100
attribute vec2 position;

// In widths of the stage, from its top left.
varying vec2 point;

void main() {
    gl_Position = vec4(position.x * 2.0 - 1.0, 1.0 - position.y * 2.0, 0.0, 1.0);
    point = position * vec2(1.0, 9.0 / 16.0);
}
