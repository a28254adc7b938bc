; The whirlpool wrings a fish.
version = 1

[emitter bubbles]
sprite = specks/bubble
burst = 4
life = 0.4 0.6
shape = ring 26 40
outward = yes
direction = 90
spread = 10
speed = 170 220
radial = -1300
size = 0.35 0.65
alpha = 0:1 0.6:0.9 1:0
colour = #d0f8ff
